import { gainerOf, isBuilding, isKill, type GameEvent, type Side } from '../../match/events';

export const COUNTS = ['kills', 'towers'] as const;

export type Count = (typeof COUNTS)[number];

/** Which events of a record a side's count on the scoreboard is made of. */
export const isCounted: Record<Count, (event: GameEvent, side: Side) => boolean> = {
  kills: (event, side) => isKill(event) && event.player !== null && gainerOf(event) === side,
  towers: (event, side) => isBuilding(event) && event.structure !== 'inhibitor' && gainerOf(event) === side,
};
