import { DRAGONS_CONTESTED_FROM, type Outlook } from '../../lib/analysis/outlook';
import { involvedIn } from '../../lib/analysis/clashes';
import {
  isBuilding,
  isKill,
  isMajor,
  isMonster,
  type MajorEvent,
  type Monster,
  type Side,
} from '../../lib/match/events';
import type { Game } from '../../lib/match/game';
import type { Site } from '../../lib/match/map';

/** Whether what a card said to watch for then happened. Null if it foretold nothing, as a timer does not. */
export function cameTrue(outlook: Outlook, game: Game, now: number): boolean | null {
  const future = game.events.filter(isMajor).filter(({ timestamp }) => timestamp > now);
  const within = (seconds: number): MajorEvent[] =>
    future.filter(({ timestamp }) => timestamp <= now + 1000 * seconds);
  const isTaken = (monster: Monster, seconds: number, side?: Side): boolean =>
    within(seconds).some((e) => isMonster(e) && e.monster === monster && e.side === (side ?? e.side));
  const falls = (site: Site, seconds: number): boolean =>
    within(seconds).some(
      (e) => isBuilding(e) && e.side !== site.owner && e.structure === site.structure && e.lane === site.lane,
    );
  const razes = (side: Side, seconds: number): boolean =>
    within(seconds).some((e) => isBuilding(e) && e.side === side);

  switch (outlook.kind) {
    case 'window':
      return typeof outlook.target === 'string'
        ? isTaken(outlook.target, 90, outlook.side)
        : falls(outlook.target, 60);
    case 'baron-buff':
      return razes(outlook.side, outlook.left / 1000);
    case 'spawn':
      return outlook.monster === 'dragon' && now >= DRAGONS_CONTESTED_FROM
        ? isTaken('dragon', outlook.due / 1000 + 120)
        : null;
    case 'open-lane':
      return razes(outlook.side, 180);
    case 'junglers':
      return future
        .filter(isKill)
        .slice(0, 1)
        .flatMap(involvedIn)
        .some((id) => outlook.players.includes(id));
    default:
      return null;
  }
}
