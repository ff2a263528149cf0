import type { Side } from '../match/events';
import type { Listing } from './listing';
import { isKnownTeam, isSameClub } from './titles/team-names';

/** What a game's sides are called when its players' names carry no tag. "RED" is a team. */
const NO_TAG = ['Blue', 'Red'];

/** Whether a fetched game is surely not the one listed. A tag or a team that we do not know is no evidence. */
export function teamsDisagree({ teams }: Listing, tags: Record<Side, string>): boolean {
  const strangers = [tags.blue, tags.red].filter(
    (tag) => !NO_TAG.includes(tag) && isKnownTeam(tag) && !teams.some((team) => isSameClub(team, tag)),
  );
  // A listed team that we do not know may share its tag with one that we do, as second teams often do.
  return strangers.length > teams.filter((team) => !isKnownTeam(team)).length;
}
