import type { League } from '../leagues';
import { dateIn, yearIn } from './dates';
import { gameNumberIn } from './game-number';
import { matchupsIn, type Matchup } from './matchups';
import { occasionIn } from './occasion';
import { phrasesOf } from './phrases';
import { isProLeague } from './subject';
import { isSameClub } from './team-names';
import { plain, wordsOf } from './words';

/** What a video's title, or a search, says of one series. */
export interface GameQuery {
  teams: [string, string];
  year: number | null;
  number: number | null;
  /** The rest, which may name the event and the stage. */
  words: string[];
  /** The days that its date can mean, as "03-09". */
  days?: string[];
}

export interface TitleReading {
  /** With 'other', nothing about the video may be sent. */
  subject: 'pro' | 'other';
  /** One for each series named. */
  queries: GameQuery[];
  leagues: League[];
  year: number | null;
}

/** YouTube allows a title 100 characters. What lies past this many is not read. */
const LONGEST_TEXT = 200;

/** The words outside the matchups, with those whose place shows that they count a game spelt out. */
function restOf(words: string[], matchups: Matchup[]): string {
  const used = new Set(matchups.flatMap((matchup) => matchup.used));
  const playsG2 = matchups.some(({ teams }) => teams.some((team) => isSameClub(team, 'G2')));
  const rest = words.flatMap((word, at) => {
    if (used.has(at)) return [];
    const followsTeams = used.has(at - 1) || words[at - 1] === 'highlights';
    // Where G2 plays, "G2" counts a game only straight after the teams.
    if (playsG2 && word === 'g2' && (words[at + 1] === 'esports' || !followsTeams)) return [];
    return followsTeams && at === words.length - 1 && /^[1-5]$/.test(word) ? `game ${word}` : word;
  });
  return rest.join(' ');
}

function read(text: string): TitleReading {
  const date = dateIn(plain(text.slice(0, LONGEST_TEXT)));
  const phrases = phrasesOf(date.rest);
  const matchups = matchupsIn(phrases);
  const { number, rest } = gameNumberIn(restOf(phrases.flat(), matchups));
  const year = date.year ?? yearIn(rest);
  const isPro = isProLeague({
    words: phrases.flat().join(' '),
    rest,
    matchups,
    hasGameNumber: number !== null,
  });
  return {
    subject: isPro ? 'pro' : 'other',
    queries: matchups.map(({ teams }) => ({ teams, year, number, words: wordsOf(rest), days: date.days })),
    leagues: occasionIn(rest).leagues,
    year,
  };
}

/** Reads a search, which is taken to be about League. Null unless it names two teams. */
export const parseGameQuery = (text: string): GameQuery | null => read(text).queries[0] ?? null;

/** Reads a video's title. An empty one may not have loaded yet, so it rules nothing out. */
export function readTitle(title: string): TitleReading {
  const reading = read(title);
  if (reading.subject === 'pro') return reading;
  return { subject: title.trim() ? 'other' : 'pro', queries: [], leagues: [], year: null };
}
