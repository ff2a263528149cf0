// The match's totals hold the future. They may judge the files as a whole, but never shape a moment.
import * as z from 'zod/mini';
import { isBuilding, isKill, isMonster, type GameEvent } from '../events';
import type { Game } from '../game';
import { shortList } from '../validate';
import { team } from './fields';

const deaths = z.object({ deaths: z.number() });
const playersSchema = z.object({
  participants: z.array(
    z.intersection(z.object({ participantId: z.number() }), z.union([z.object({ stats: deaths }), deaths])),
  ),
});
const teamsSchema = z.object({
  teams: shortList(
    z.looseObject({ objectives: z.optional(z.record(z.string(), z.object({ kills: z.number() }))) }),
  ),
});

const OBJECTIVES: Record<string, (event: GameEvent) => boolean> = {
  tower: (event) => isBuilding(event) && event.structure !== 'inhibitor',
  inhibitor: (event) => isBuilding(event) && event.structure === 'inhibitor',
  dragon: (event) => isMonster(event) && (event.monster === 'dragon' || event.monster === 'elder'),
  baron: (event) => isMonster(event) && event.monster === 'baron',
};

/** For each player, the timeline's deaths less the match's. */
function surplusDeaths(game: Game, match: unknown): number[] {
  const kills = game.events.filter(isKill);
  return (z.safeParse(playersSchema, match).data?.participants ?? []).map((player) => {
    const stated = 'stats' in player ? player.stats.deaths : player.deaths;
    return kills.filter((kill) => kill.victim === player.participantId).length - stated;
  });
}

/** The objectives of which the match gives a team more than the timeline does. */
function missingObjectives(game: Game, match: unknown): string[] {
  const teams = z.safeParse(teamsSchema, match).data?.teams ?? [];
  return Object.entries(OBJECTIVES).flatMap(([name, isOne]) => {
    const isShort = teams.some((entry) => {
      const side = team(entry.teamId);
      const stated = entry.objectives?.[name]?.kills ?? entry[`${name}Kills`];
      const taken = game.events.filter((event) => isOne(event) && 'side' in event && event.side === side);
      return side && typeof stated === 'number' && taken.length < stated;
    });
    return isShort ? `${name}s` : [];
  });
}

/** A match-v4 timeline carries no game id. Damage errs one way, and another game's deaths both ways or widely. */
export function isAnotherGame(game: Game, match: unknown): boolean {
  const surpluses = surplusDeaths(game, match);
  const over = surpluses.filter((surplus) => surplus > 0).length;
  return over > surpluses.length / 2 || (over > 0 && surpluses.some((surplus) => surplus < 0));
}

/** Whether the deaths differ from the match's in a way that no admitted gap explains. */
export function totalsDisagree(game: Game, match: unknown): boolean {
  const mayBeShort = game.truncatedAt !== null || game.gaps.some((gap) => gap.missing !== 'gold');
  return surplusDeaths(game, match).some((surplus) => (mayBeShort ? surplus > 0 : surplus !== 0));
}

/** Names what does not add up, and no number. A truncated timeline has a warning of its own. */
export function totalsWarnings(game: Game, match: unknown): string[] {
  if (isAnotherGame(game, match))
    return ["The timeline's kills do not add up to the match's. Are both from one game?"];
  const short = [
    ...(surplusDeaths(game, match).some(Boolean) ? ['kills'] : []),
    ...missingObjectives(game, match),
  ];
  if (short.length === 0 || game.truncatedAt !== null) return [];
  const list = new Intl.ListFormat('en-GB').format(short);
  return [`The timeline's ${list} do not add up to the match's, so totals may be wrong.`];
}
