import { TEAM_NAMES } from '../../match/names/teams';

/** The words of a title or a name, in lower case and without accents. */
export const wordsOf = (text: string): string[] =>
  text
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .normalize()
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/** Titles use these too. A team that was renamed is one team, since uploaders use either name. */
// prettier-ignore
const MORE_SPELLINGS: Record<string, string> = {
  SKT: 'T1', GEN: 'KSV|KSV eSports', H2K: 'H2k-Gaming', MVP: '', NRG: 'NRG Esports', TSM: 'TSM FTX', DRX: 'KRX',
  BRO: 'OKSavingsBank BRION|HANJIN BRION', S04: 'FC Schalke 04 Esports|FC Schalke 04', KBM: 'KaBuM! e-Sports',
  HKA: 'Hong Kong Attitude', JT: 'J Team', LK: 'Lowkey Esports', RYL: 'Royal Youth', MG: 'MEGA', MMM: 'MAMMOTH',
  FLA: 'Flamengo eSports|Flamengo', BFX: 'BNK FEARX|FEARX', DNF: 'DN Freecs', NAVI: 'Natus Vincere',
  LNG: 'LNG Esports', FUR: 'FURIA', MDK: 'MAD Lions KOI',
};

const TEAMS = [...new Set([...Object.keys(TEAM_NAMES), ...Object.keys(MORE_SPELLINGS)])].map((tag) =>
  [...(TEAM_NAMES[tag] ?? '').split('|'), ...(MORE_SPELLINGS[tag] ?? '').split('|'), tag].filter(Boolean),
);

/** Spellings run together, so that "Gen.G", "GenG" and "gen g" are one. */
const folded = (name: string): string => wordsOf(name).join('');

const spellingsByName = new Map(
  TEAMS.toReversed().flatMap((names) => names.map((name) => [folded(name), names])),
);

/** Every way a known team is written, its full name first. */
export const spellingsOf = (name: string): string[] | undefined =>
  // The wiki tells teams of one name apart as "Rogue (European Team)".
  spellingsByName.get(folded(name.replace(/\(.*\)/, '')));

/** The same for every spelling of a known team. */
export const teamKey = (name: string): string => folded(spellingsOf(name)?.[0] ?? name);

export const pairKey = (teams: [string, string]): string => teams.map(teamKey).sort().join(' ');
