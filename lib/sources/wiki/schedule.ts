import type { Team } from '../../match/names/teams';
import { gameIdIn } from '../../match/game-id';
import { timeInLink, videoIdInLink } from '../../youtube/links';
import { leaguesIn } from '../leagues';
import { inTeamOrder, type Listing } from '../listing';
import { fullName } from '../titles/team-names';
import { wordsOf } from '../titles/words';
import { eventName } from './event-name';
import { mendLinks, type LinkedGame, type ScheduledGame, type VideoLink } from './mend-links';

export type { ScheduledGame };

/** One game as the wiki writes it, on a `Data:` page or in Cargo. It has no field for a result or a length. */
export interface ScheduleRow {
  page: string;
  tab: string;
  /** The series' place in its tab, from 1. */
  match: number;
  number: number;
  date: string;
  teams: [string, string];
  /** Any text that holds the Riot id. */
  riotId: string;
  vodStart: string;
  vodDraft: string;
  vod: string;
  highlights: string[];
}

const LONGEST_TEXT = 120;
const FIRST_YEAR_OF_PRESENT_TEAMS = 2020;

const short = (text: string): string =>
  text
    .replace(/[\p{C}\s]+/gu, ' ')
    .trim()
    .slice(0, LONGEST_TEXT);

/** Which of the teams that we know a code can mean at an event. */
function entrantsOf(event: string, date: string): (team: Team) => boolean {
  const leagues = leaguesIn(wordsOf(event).join(' '));
  const isOld = Number.parseInt(date) < FIRST_YEAR_OF_PRESENT_TEAMS;
  return ({ league }) =>
    leagues.some(({ name, isInternational, isMajor }) =>
      league === null ? isOld && isMajor : isInternational || name === league,
    );
}

function listingOf(row: ScheduleRow): Listing {
  const [event, stage] = [short(eventName(row.page)), short(row.tab)];
  const date = /^\d{4}-\d\d-\d\d/.exec(row.date)?.[0] ?? '';
  const mayPlay = entrantsOf(event, date);
  const nameOf = (code: string): string => fullName(short(code), mayPlay);
  return {
    gameId: gameIdIn(row.riotId),
    teams: inTeamOrder(nameOf(row.teams[0]), nameOf(row.teams[1])),
    event,
    stage,
    date,
    series: `${stage}_${row.match}`,
    number: row.number,
  };
}

function linkOf(text: string): VideoLink | null {
  const videoId = videoIdInLink(text);
  return videoId ? { videoId, time: timeInLink(text) } : null;
}

function linkedGameOf(row: ScheduleRow): LinkedGame {
  return {
    listing: listingOf(row),
    start: linkOf(row.vodStart),
    draft: linkOf(row.vodDraft),
    whole: linkOf(row.vod),
    highlights: row.highlights.flatMap((link) => videoIdInLink(link) ?? []),
  };
}

/** The one way from the wiki's rows to our games, so that every source of them names a series alike. */
export const scheduleOf = (rows: ScheduleRow[]): ScheduledGame[] => mendLinks(rows.map(linkedGameOf));
