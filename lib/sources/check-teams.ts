import type { Side } from '../match/game';
import type { Listing } from './listing';
import { spellingsOf, teamKey } from './titles/team-names';

/** Whether a fetched game is surely not the one listed. */
export function teamsDisagree({ teams }: Listing, tags: Record<Side, string>): boolean {
  if (!teams.every(spellingsOf)) return false;
  return [tags.blue, tags.red].some(
    (tag) => !['Blue', 'Red'].includes(tag) && spellingsOf(tag) && !teams.map(teamKey).includes(teamKey(tag)),
  );
}
