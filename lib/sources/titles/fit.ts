import type { Listing } from '../listing';
import { occasionIn, type Occasion } from './occasion';
import { isSameClub, isSameName, mayMean, pairsAgree } from './team-names';
import type { GameQuery } from './title';
import { wordsOf } from './words';

type Meeting = Pick<Listing, 'teams' | 'event' | 'stage' | 'date'>;

export const DAY = 86_400_000;
/** A title that means one of these says so. */
const SIDE_EVENTS: Occasion['split'][] = ['cup', 'road', 'regional'];
/** The first and last month in which a title may call a series by a season that its event does not name. */
const MONTHS = { winter: [1, 3], spring: [1, 5], summer: [6, 10] } as const;
/** The wiki counts the LCK's weeks on through its later rounds, where some titles start again. */
const WEEKS_IN_EARLY_ROUNDS = 9;
/** From this round on, broadcasts and the wiki number a double bracket differently. */
const LATE_ROUND = 3;
const LONGEST_REGULAR_SERIES = 3;
/** Events whose name sounds like one series. */
const WHOLE_BRACKET = /(?:Grand|Season) Finals|(?<=· )Championship/;

export function occasionOf({ event, stage }: Meeting): Occasion {
  const name = event.replace(WHOLE_BRACKET, 'Playoffs');
  const occasion = occasionIn(wordsOf(`${name} ${stage}`).join(' '));
  return { ...occasion, phase: occasion.phase ?? 'regular' };
}

const differ = <Value>(a: Value | null, b: Value | null): boolean => a !== null && b !== null && a !== b;

/** How many days lie between a title's date and a series', or null if either has none. */
function daysApart({ days = [] }: GameQuery, { date }: Meeting): number | null {
  const gaps = days.map((day) => Math.abs(Date.parse(`${date.slice(0, 4)}-${day}`) - Date.parse(date)) / DAY);
  return date && gaps.length > 0 ? Math.min(...gaps) : null;
}

function isOtherSplit(asked: Occasion, held: Occasion, { date }: Meeting): boolean {
  if (held.leagues.some(({ isInternational }) => isInternational))
    return asked.split !== null && asked.leagues.length === 0;
  // Titles number the splits of leagues that name them by season.
  const isNumbered = asked.split?.startsWith('split') && !held.split?.startsWith('split');
  if (asked.split !== null && asked.split !== held.split && !isNumbered) return true;
  if (asked.season === null || held.season !== null) return differ(asked.season, held.season);
  const [[first, last], month] = [MONTHS[asked.season], Number(date.slice(5, 7))];
  // A split with a name of its own can run a month past the season's usual end.
  return month > 0 && (month < first || month > last + Number(held.split !== null));
}

const isSameWeek = (asked: Occasion, held: Occasion): boolean =>
  asked.week !== null &&
  (asked.week === held.week ||
    (asked.split === 'lateRounds' && asked.week + WEEKS_IN_EARLY_ROUNDS === held.week));

function isOtherRound(asked: Occasion, held: Occasion): boolean {
  if (asked.bracket !== null || !differ(asked.round, held.round)) return false;
  return held.phase !== 'knockout' || Math.min(asked.round!, held.round!) < LATE_ROUND;
}

function isOtherStage(asked: Occasion, held: Occasion, { event }: Meeting): boolean {
  // Titles file a tiebreaker under the groups or the week that it follows.
  if (differ(asked.phase, held.phase) && !(asked.phase === 'regular' && held.phase === 'tiebreaker'))
    return true;
  if (differ(asked.week, held.week) && !isSameWeek(asked, held)) return true;
  if (differ(asked.level, held.level) || isOtherRound(asked, held)) return true;
  // The event's final is neither a numbered round nor in one of the brackets.
  if (held.level === 'final')
    return asked.level === null && (asked.bracket !== null || (asked.round ?? LATE_ROUND) < LATE_ROUND);
  return asked.level === 'final' && held.round !== null && !WHOLE_BRACKET.test(event);
}

/** In a regular season, "Round 2" is the second round robin, which takes about four and a half weeks. */
const isInRoundRobin = ({ round }: Occasion, { week }: Occasion): boolean =>
  round !== null &&
  week !== null &&
  (round > 2 ? week > WEEKS_IN_EARLY_ROUNDS : Math.abs(week - (round * 4.5 - 2)) <= 2.5);

function agreement(query: GameQuery, asked: Occasion, held: Occasion): number {
  const agrees = (part: 'season' | 'split' | 'phase' | 'level' | 'round' | 'day'): boolean =>
    asked[part] !== null && asked[part] === held[part];
  // The game number counts only for what the title itself gives away, never for how long a series ran.
  const isLong = (query.number ?? 0) > LONGEST_REGULAR_SERIES;
  const points: [boolean, number][] = [
    [agrees('level') || isSameWeek(asked, held), 8],
    [agrees('round') || isInRoundRobin(asked, held), 8],
    [agrees('split'), 4],
    [agrees('season'), 4],
    [agrees('phase'), 4],
    [agrees('day'), 4],
    [asked.phase === null && (held.phase === 'regular') !== isLong, 3],
    [asked.split === null && SIDE_EVENTS.includes(held.split), -2],
  ];
  return points.reduce((sum, [applies, worth]) => sum + (applies ? worth : 0), 0);
}

/** How well a series fits a query: the higher the better, and null when the query contradicts it. */
export function fitOf(query: GameQuery, meeting: Meeting): number | null {
  const [asked, held] = [occasionIn(query.words.join(' ')), occasionOf(meeting)];
  const apart = daysApart(query, meeting);
  if (
    !pairsAgree(query.teams, meeting.teams, mayMean) ||
    (query.year !== null && !`${meeting.date} ${meeting.event}`.includes(String(query.year))) ||
    (asked.leagues.length > 0 && !asked.leagues.some((league) => held.leagues.includes(league))) ||
    // The wiki's dates are in UTC or the venue's time, and a title's in the uploader's.
    (apart === null ? isOtherSplit(asked, held, meeting) || isOtherStage(asked, held, meeting) : apart > 1)
  )
    return null;
  const named = query.teams.filter((team) => meeting.teams.some((listed) => isSameName(team, listed))).length;
  const clubs = pairsAgree(query.teams, meeting.teams, isSameClub) ? 100 : 0;
  // "LCK vs LPL" is a clash at an international event, which is the first that a title names.
  const isFirstLeague = held.leagues.some((league) => league === asked.leagues[0]);
  return (
    clubs + named * 20 + (isFirstLeague ? 20 : 0) + (apart === 0 ? 10 : 0) + agreement(query, asked, held)
  );
}
