import { spellingsOf, wordsOf } from './team-names';

/** What a video's title, or a search, says of its game. */
export interface GameQuery {
  teams: [string, string];
  year: number | null;
  number: number | null;
  /** The rest, which may name the event and the stage. */
  words: string[];
}

const LONGEST_TEXT = 200;
const LONGEST_NAME = 4;
const VERSUS = new Set(['vs', 'v', 'versus', 'x', '대']);
const PHRASE_BREAK = /[|｜:,!?[\](){}【】/@•]|\s[-–—]\s/;
/** An unknown team's name ends at one of these. */
const NOT_A_NAME =
  /^(?:g\d|[wd]\d+|20\d\d|\d+\p{L}*|game\d?|games|map|match|all|full|highlights?|week|day|round|grand|(?:semi|quarter)?finals?|groups?|playoffs?|worlds|msi|l[ce][ckps]|lpl|lta|spring|summer|winter|bo\d|lol|to|at|in|watches|reacts|costream|vod)$/u;
const ORDINALS = ['one', 'two', 'three', 'four', 'five'];

/** The team named by the first words, and how many words that took. `read` puts them in reading order. */
function teamAt(
  words: string[],
  read: (words: string[]) => string[],
): { name: string; length: number; known: boolean } {
  const stop = words.findIndex((word, index) => index > 0 && NOT_A_NAME.test(word));
  const phrase = words.slice(0, stop < 0 ? LONGEST_NAME : Math.min(stop, LONGEST_NAME));
  const nameOf = (length: number): string => read(words.slice(0, length)).join(' ');
  // A second team, such as "T1 Academy", is not the first.
  const isSecondTeam = phrase.some((word) => /^(?:academy|challengers|youth)$/.test(word));
  const length = isSecondTeam
    ? undefined
    : [4, 3, 2, 1].find((count) => count <= words.length && spellingsOf(nameOf(count)));
  if (length) return { name: nameOf(length), length, known: true };
  return { name: nameOf(phrase.length), length: phrase.length, known: false };
}

interface Matchup {
  teams: [string, string];
  known: number;
  /** Where its words lie among all of the title's. */
  used: number[];
}

const range = (from: number, length: number): number[] => Array.from({ length }, (_, index) => from + index);

function aroundVersus(phrases: string[][]): Matchup[] {
  return phrases.flatMap((words, phrase) => {
    const offset = phrases.slice(0, phrase).flat().length;
    return words.flatMap((word, at): Matchup[] => {
      if (!VERSUS.has(word) || at === 0 || at === words.length - 1) return [];
      const left = teamAt(words.slice(0, at).reverse(), (name) => name.reverse());
      const right = teamAt(words.slice(at + 1), (name) => name);
      const known = Number(left.known) + Number(right.known);
      if (word === 'x' && known === 0) return [];
      return [
        {
          teams: [left.name, right.name],
          known,
          used: range(offset + at - left.length, left.length + 1 + right.length),
        },
      ];
    });
  });
}

/** With no "vs", the first two known teams. */
function mentioned(words: string[]): Matchup[] {
  const found: { name: string; used: number[] }[] = [];
  for (let at = 0; at < words.length; at++) {
    const { name, length, known } = teamAt(words.slice(at), (parts) => parts);
    if (!known) continue;
    if (!found.some((team) => spellingsOf(team.name) === spellingsOf(name)))
      found.push({ name, used: range(at, length) });
    at += length - 1;
  }
  const [first, second] = found;
  return first && second
    ? [{ teams: [first.name, second.name], known: 2, used: [...first.used, ...second.used] }]
    : [];
}

function yearIn(text: string): number | null {
  const [, full, short, season] =
    /(?<!\d)(20[1-3]\d)(?!\d)|\b(?:worlds|msi) ?([1-3]\d)\b|\b(?:s|season )([3-9]|1\d)\b/.exec(text) ?? [];
  return full ? Number(full) : short ? 2000 + Number(short) : season ? 2010 + Number(season) : null;
}

const GAME_NUMBER = new RegExp(
  String.raw`\b(?:game|map|set|jogo|partida|spiel|g) ?0?([1-7]|${ORDINALS.join('|')})\b|([1-7]) ?세트|第([1-7])[局场場]`,
);

/** Reads the teams, year and game number from a title or a search. Null unless it names two teams. */
export function parseGameQuery(text: string): GameQuery | null {
  const phrases = text.slice(0, LONGEST_TEXT).split(PHRASE_BREAK).map(wordsOf);
  const all = phrases.flat();
  const versus = aroundVersus(phrases).sort((a, b) => b.known - a.known);
  // "Faker vs Chovy" is no matchup when the title names their teams as well.
  const [best] = versus[0]?.known ? versus : [...mentioned(all), ...versus];
  if (!best) return null;

  const rest = all.filter((_, index) => !best.used.includes(index)).join(' ');
  // "G2" is a team wherever the title repeats the matchup, and a game number only elsewhere.
  const withoutTeams = best.teams.some((team) => spellingsOf(team)?.includes('G2'))
    ? rest.replace(/\bg2 (?:esports|vs?)\b|\bvs? g2\b/g, '')
    : rest;
  const said = GAME_NUMBER.exec(withoutTeams)?.slice(1).find(Boolean);
  return {
    teams: best.teams,
    year: yearIn(rest),
    number: said ? ORDINALS.indexOf(said) + 1 || Number(said) : null,
    words: wordsOf(rest.replace(GAME_NUMBER, '')),
  };
}

export interface TitleReading {
  /** With 'other', nothing about the video may be sent. */
  subject: 'pro' | 'other';
  /** One for each series named. */
  queries: GameQuery[];
}

export function readTitle(title: string): TitleReading {
  const query = parseGameQuery(title);
  if (query?.teams.some(spellingsOf)) return { subject: 'pro', queries: [query] };
  return { subject: title.trim() ? 'other' : 'pro', queries: [] };
}
