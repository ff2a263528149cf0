import { isDistinctive, isKnownTeam, isSameClub, pairsAgree } from './team-names';

export interface Matchup {
  teams: [string, string];
  /** False when the teams are only mentioned. */
  hasVersus: boolean;
  /** Where its words lie among all of the title's. */
  used: number[];
}

/** A name, and where it lies among the title's words. */
interface Name {
  text: string;
  used: number[];
}

const LONGEST_NAME = 4;
const VERSUS = new Set(['vs', 'v', 'versus', 'x', 'contra', 'contre', 'gegen', '대', 'против']);
/** An unknown team's name ends at one of these. */
const NOT_A_NAME =
  /^(?:g\d|[wd]\d+|\d+\p{L}*|game\d?|games|mapa?|jogo|match|all|full|highlights?|resumen|week|semana|jornada|day|round|grand|(?:semi|quarter)?finals?|groups?|playoffs?|worlds|msi|l[ce][ckps]|lpl|lta|lfl|ljl|nlc|superliga|spring|summer|winter|bo\d|lol|to|at|in|watches|reacts|costream|vod|vs|하이라이트)$/u;
/** A second team, such as "T1 Academy", is not the first. */
const SECOND_TEAM =
  /^(?:academy|challengers?|youth|rookies|junior|blue|bee|nord|hel|fenix|cl|아카데미|챌린저스|2군)$/;

const range = (from: number, length: number): number[] => Array.from({ length }, (_, index) => from + index);

const nameAt = (words: string[], used: number[]): Name => ({
  text: used.map((index) => words[index]).join(' '),
  used,
});

/** Every known team's name in a phrase, each as long as it can be. */
function knownNames(words: string[], [from, to]: [number, number]): Name[] {
  const names: Name[] = [];
  for (let at = from; at < to; at++) {
    const name = range(1, Math.min(LONGEST_NAME + 1, to - at))
      .map((length) => nameAt(words, range(at, length)))
      .findLast(({ text }) => isKnownTeam(text));
    if (!name) continue;
    at += name.used.length - 1;
    const following = words
      .slice(at + 1, Math.min(at + 3, to))
      .filter((word) => word !== 'esports' && word !== 'global');
    if (!SECOND_TEAM.test(following[0] ?? '')) names.push(name);
  }
  return names;
}

/** The team on one side of a "vs". `outward` holds the places of that side's words, nearest first. */
function nameBeside(words: string[], outward: number[], known: Name[]): Name | undefined {
  const touching = known.find(({ used }) => used.includes(outward[0]!));
  if (touching) return touching;
  const stop = outward.findIndex((index) => NOT_A_NAME.test(words[index]!));
  const places = outward
    .slice(0, Math.min(stop < 0 ? LONGEST_NAME : stop, LONGEST_NAME))
    .sort((a, b) => a - b);
  // "T1 Faker vs GEN Chovy".
  const within = known.find(
    ({ text, used }) => isDistinctive(text) && used.some((index) => places.includes(index)),
  );
  return within ?? (places.length > 0 ? nameAt(words, places) : undefined);
}

const matchupOf = (first: Name, second: Name, versus: number[]): Matchup => ({
  teams: [first.text, second.text],
  hasVersus: versus.length > 0,
  used: [...first.used, ...versus, ...second.used],
});

export const knownIn = ({ teams }: Pick<Matchup, 'teams'>): number => teams.filter(isKnownTeam).length;

function aroundVersus(words: string[], [from, to]: [number, number]): Matchup[] {
  const known = knownNames(words, [from, to]);
  return range(from, to - from).flatMap((at) => {
    // "LEC Versus" is an event.
    if (!VERSUS.has(words[at]!) || (words[at] === 'versus' && words[at - 1] === 'lec')) return [];
    const left = nameBeside(words, range(from, at - from).reverse(), known);
    const right = nameBeside(words, range(at + 1, to - at - 1), known);
    const matchup = left && right && matchupOf(left, right, [at]);
    return matchup && (words[at] !== 'x' || knownIn(matchup) > 0) ? [matchup] : [];
  });
}

/** With no "vs", the first two known teams. A name that is also a plain word gives way to one that is not. */
function mentioned(names: Name[]): Matchup[] {
  const [first, ...rest] = names.toSorted(
    (a, b) => Number(isDistinctive(b.text)) - Number(isDistinctive(a.text)),
  );
  const second = first && rest.find(({ text }) => !isSameClub(text, first.text));
  return second ? [matchupOf(first, second, [])] : [];
}

/** The series that a title's phrases name, in order. One that is named twice is given once, with both places. */
export function matchupsIn(phrases: string[][]): Matchup[] {
  const words = phrases.flat();
  let end = 0;
  const spans = phrases.map(({ length }): [number, number] => [end, (end += length)]);
  const versus = spans
    .flatMap((span) => aroundVersus(words, span))
    .filter(({ teams }) => !isSameClub(...teams));
  const mostKnown = Math.max(0, ...versus.map(knownIn));
  // "Faker vs Chovy" is no matchup when the title names their teams as well.
  const named = mostKnown > 0 ? [] : mentioned(spans.flatMap((span) => knownNames(words, span)));
  const matchups: Matchup[] = [];
  for (const matchup of named.length > 0 ? named : versus.filter((one) => knownIn(one) === mostKnown)) {
    const same = matchups.find(({ teams }) => pairsAgree(teams, matchup.teams, isSameClub));
    if (same) same.used.push(...matchup.used);
    else matchups.push(matchup);
  }
  return matchups;
}
