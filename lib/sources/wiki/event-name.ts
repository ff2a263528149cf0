/** The wiki's names for what everyone calls something shorter. */
const SHORT_NAMES: [RegExp, string][] = [
  [/^(\d{4}) Season World Championship/, 'Worlds $1'],
  [/^(\d{4}) Mid-Season Invitational/, 'MSI $1'],
  [/^(\d{4}) (?:LoL )?(First Stand|KeSPA Cup)/, '$2 $1'],
  [/^Champions(?=\/\d{4} Season)/, 'LCK'],
  [/^([^/]+)\/(\d{4}) Season/, '$1 $2'],
  [/\/Main Event$| Season$|(?<=\/)Season (?=Play)/, ''],
];

/** A tournament's page as the panel names it: "LCK/2026 Season/Rounds 1-2" is "LCK 2026 · Rounds 1-2". */
export const eventName = (page: string): string =>
  SHORT_NAMES.reduce((name, [long, short]) => name.replace(long, short), page).replaceAll('/', ' · ');
