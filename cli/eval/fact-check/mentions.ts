import { SIDES, type Side } from '../../../lib/match/events';
import type { Lineup } from '../../../lib/match/game';
import { CHAMPION_NAMES } from '../../../lib/match/names/champions';
import { itemNames } from '../../../lib/match/names/items';
import { TEAM_NAMES } from '../../../lib/match/names/teams';
import { GAME_WORDS, isEnglish, PRO_PLAYERS } from './vocabulary';

/*
 * Names become marks that the other rules can match: <p3> is player 3, <c3> their champion, <blue> a team,
 * <i7> the seventh of the items' spellings, and <x> a champion or team that is not in this game.
 */

const escape = (text: string): string => text.replace(/[.*+?^${}()|[\]\\]/g, '\\$&');
const fold = (text: string): string => text.toLowerCase();

/** The ways an item is spoken of: in full, or by a word of its name that means nothing else. */
function itemSpellings(name: string): string[] {
  const full = name.replace(/^The | \(.*\)$|-\d+$/g, '');
  const words = full.split(' ').filter((word) => word.length >= 4 && !isEnglish(word.replace(/'s$/, '')));
  const isName = (word: string): boolean =>
    CHAMPION_NAMES.includes(word.replace(/'s$/, '')) || word.includes(':');
  return full.includes(' ') || !isEnglish(full) ? [full, ...words.filter((word) => !isName(word))] : [];
}

const itemsOf = ({ shop }: Lineup): string[] => [
  ...new Set(
    itemNames(shop)
      .filter((name) => !/Ward|Herald|Poro|Turret|Minion/.test(name))
      .flatMap(itemSpellings),
  ),
];

function championSpellings(champion: string): string[] {
  const parts = champion.split(/[ .&]+/).filter((part) => part.length >= 3 && !isEnglish(part));
  return [champion, champion.replace(/['.]/g, ''), ...parts];
}

function teamSpellings(tag: string): string[] {
  const names = TEAM_NAMES[tag.toUpperCase()]?.split('|') ?? [];
  const words = names.flatMap((name) => name.split(' '));
  return [
    ...names,
    ...words.filter((word) => word.length >= 5 && !isEnglish(word) && !/sports/i.test(word)),
    // "The Wolves", "the Tigers".
    ...names
      .flatMap((name) => /(?<= )[A-Z][a-z]+s$/.exec(name)?.[0] ?? [])
      .filter((word) => !/sports/i.test(word)),
  ];
}

/** Casters clip long names: Hylissang is Hyli. */
function shortNames(name: string): string[] {
  const starts = Array.from({ length: Math.max(0, name.length - 6) }, (_, extra) =>
    name.slice(0, 4 + extra).trim(),
  );
  return starts.filter((start) => !isEnglish(start) && !PRO_PLAYERS.has(fold(start)));
}

interface Lexicon {
  pattern: RegExp;
  items: string[];
  marks: Map<string, { mark: string; spelling: string }>;
}

function buildLexicon(lineup: Lineup, wordBoundary: string): Lexicon {
  const { players, tags } = lineup;
  const items = itemsOf(lineup);
  const marks: Lexicon['marks'] = new Map();
  // Later entries win, so this game's own names come last.
  const add = (spellings: string[], mark: string): void =>
    spellings.forEach((spelling) => marks.set(fold(spelling), { mark, spelling }));
  items.forEach(
    (item, index) => players.some(({ name }) => item === `${name}'s`) || add([item], `<i${index}>`),
  );
  add([...CHAMPION_NAMES, ...Object.values(TEAM_NAMES).flatMap((names) => names.split('|'))], '<x>');
  for (const side of SIDES) add([`${side} side`, `${side} team`, ...teamSpellings(tags[side])], `<${side}>`);
  for (const { id, name } of players) add(shortNames(name), `<p${id}>`);
  for (const { id, champion } of players) add(championSpellings(champion), `<c${id}>`);
  for (const { id, name } of players) add([name], `<p${id}>`);
  for (const side of SIDES) add([tags[side]], `<${side}>`);
  const longestFirst = [...marks.keys()].sort((a, b) => b.length - a.length).map(escape);
  const pattern = `(?<!${wordBoundary}|\\d[,.:])(?:${longestFirst.join('|')})(?!${wordBoundary}|[,.:]\\d)`;
  return { pattern: new RegExp(pattern, 'giu'), items, marks };
}

/** Its pattern takes megabytes once compiled, so only the latest game's is kept. */
let latest: (Lexicon & Pick<Lineup, 'players' | 'shop'>) | undefined;

function lexiconOf(lineup: Lineup): Lexicon {
  const { players, shop } = lineup;
  // Only Latin letters continue a name: Korean and Japanese attach particles straight to it.
  if (latest?.players !== players || latest.shop !== shop)
    latest = { players, shop, ...buildLexicon(lineup, '[\\p{Script=Latin}\\d]') };
  return latest;
}

/** The words that an item's mark stands for. */
export const itemMarked = (index: number, lineup: Lineup): string => lexiconOf(lineup).items[index]!;

/** Replaces every name in a sentence with its mark. */
export function markNames(sentence: string, lineup: Lineup): string {
  const { pattern, marks } = lexiconOf(lineup);
  return sentence.replace(pattern, (found: string, at: number) => {
    const entry = marks.get(fold(found));
    if (!entry) return found;
    const rest = sentence.slice(at + found.length);
    if (/^\d+$/.test(found) && /^ ?(?:%|gold|seconds|percent|cs)/i.test(rest)) return found;
    if (/ side$/i.test(found) && /^(?:'s)? (?:jungle|of)/.test(rest)) return found;
    // Many names are ordinary words too: "Score", "Bang", "FLY". Those count only when spelt as the name is.
    const isAlsoWord = isEnglish(found) || found.length <= 2;
    const speltAsName = found === entry.spelling || (/[A-Z]/.test(found) && at > 0);
    const opensAsWord =
      at === 0 &&
      entry.mark === '<x>' &&
      /^ (?:[a-z]+ )?[a-z]*[^s ]\b/.test(rest) &&
      !/^ (?:are|have)/.test(rest);
    return isAlsoWord && (!speltAsName || opensAsWord) ? found : entry.mark;
  });
}

const ACTS_LIKE_A_NAME =
  /^(?:'s | (?:is|was|has|had|and <[pc]|(?:[a-z]+ly |just )?[a-z]{2,}(?:[^su]s|ed)|took|got|went|drew|found|fell|made|led|kept|can|could|will|must|should)(?:n't)?\b)/;

/** Whether marked text still holds a name, which is then nobody in this game. */
export function hasStranger(marked: string, inEnglish: boolean): boolean {
  if (marked.includes('<x>')) return true;
  for (const { 0: word, index } of marked.matchAll(
    /(?<![\p{L}\d<'])\p{Script=Latin}[\p{Script=Latin}\d]*/gu,
  )) {
    const rest = marked.slice(index + word.length);
    // Only a player can be on a champion, whatever else the word means.
    const playsChampion =
      /^(?:'s|(?: is [a-z ]+)? on(?: the)?) <c/.test(rest) && PRO_PLAYERS.has(word.toLowerCase());
    if (word === word.toLowerCase()) continue;
    if (playsChampion) return true;
    if (GAME_WORDS.has(word.toLowerCase())) continue;
    const isPro = PRO_PLAYERS.has(word.toLowerCase());
    if (!inEnglish) {
      // Other languages capitalise their own words, so only a known pro's name gives itself away.
      if (isPro && word.length >= 5 && !isEnglish(word)) return true;
      continue;
    }
    if (rest.startsWith("'t")) continue;
    const opensSentence = /(?:^|[.!?:;—–"(]) *$/.test(marked.slice(0, index));
    const isWord = isEnglish(word) && !/^[A-Z]{2,3}$/.test(word);
    if (!isWord || (isPro && (!opensSentence || ACTS_LIKE_A_NAME.test(rest)))) return true;
  }
  return false;
}

/** A team set against itself, as in "IG lead IG" or "TL took a turret from TL". */
export const facesItself = (marked: string): boolean =>
  /(<(?:blue|red)>) (?:(?:leads?|trails?|beats?)|(?:[\w.]+ ){1,7}(?<!(?:play|move|work|fight|push|pressure|call|kills?) )(?:from|against|over|ahead of|behind)) \1(?!')/.test(
    marked,
  );

/** A player on the wrong champion or the wrong team. */
export function hasWrongPairing(marked: string, lineup: Lineup): boolean {
  const sideOfMark = (id: string): Side | undefined => lineup.players[Number(id) - 1]?.side;
  const champions = marked.matchAll(
    /<p(\d+)>(?:'s? (?:[a-z-]+ )?| \(| (?:is |who is )?(?:playing|piloting) (?:the )?|(?:'s| is|,)? on (?:the |his |her )?)<c(\d+)>/g,
  );
  const wrongChampion = [...champions].some(([text, player, champion]) => {
    const isAttack =
      / on /.test(text) &&
      sideOfMark(player!) !== sideOfMark(champion!) &&
      !/(?:'s| is) on /.test(text) &&
      !marked.startsWith(text);
    return (
      player !== champion &&
      !isAttack &&
      !/'s? (?:on|at|to|in|for|against|behind|facing|[a-z]+(?:ed|ing)) </.test(text.replace("'s on ", "'s "))
    );
  });
  const playsAs = [...marked.matchAll(/^<p(\d+)> [^<,]* on <c(\d+)>/g)].some(([text, player, champion]) => {
    return (
      player !== champion &&
      sideOfMark(player!) === sideOfMark(champion!) &&
      !/shield|heal|ult|peel|keep|eye/.test(text)
    );
  });
  const teams = marked.matchAll(
    /<(blue|red)>(?:'s? (?:own |star )?| (?=top laner|mid laner|jungler|support|marksman|AD))(?:(?:top laner|mid laner|jungler|support|marksman|ADC|AD carry),? )?<[pc](\d+)>/g,
  );
  return wrongChampion || playsAs || [...teams].some(([, side, id]) => sideOfMark(id!) !== side);
}
