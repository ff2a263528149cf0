import type { GameSoFar } from '../match/cut';
import { isMonster, SIDES, type TakenMonster } from '../match/events';
import { rulesOf } from '../match/rules';

/** Riot announces the soul within about a second of the dragon. */
const ANNOUNCED_WITHIN = 5000;

/** Match-v5 says who has the soul, even when a gap has swallowed some of the dragons. */
export const soulAnnouncement = (
  game: GameSoFar,
): { side: TakenMonster['side']; timestamp: number } | undefined =>
  game.events.flatMap((e) => (e.type === 'DRAGON_SOUL_GIVEN' && e.side ? { ...e, side: e.side } : []))[0];

/** The dragon that gave a side the soul. */
export function soulDragonOf(game: GameSoFar): TakenMonster | null {
  const needed = rulesOf(game.patch).dragonsForSoul;
  const dragons = game.events.filter(isMonster).filter(({ monster }) => monster === 'dragon');
  const counted = SIDES.flatMap((side) => dragons.filter((d) => d.side === side)[(needed ?? 0) - 1] ?? []);
  const given = soulAnnouncement(game);
  const announced = dragons.find(
    (dragon) =>
      dragon.side === given?.side && Math.abs(given.timestamp - dragon.timestamp) < ANNOUNCED_WITHIN,
  );
  return announced ?? counted[0] ?? null;
}
