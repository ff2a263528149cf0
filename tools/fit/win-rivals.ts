import type { GameState, TeamState } from '../../lib/analysis/state';
import { winFeatures } from '../../lib/analysis/win-chance';
import type { Row } from './regression';

/** The baseline that the shipped win chance must beat. */
export function goldFeatures(state: GameState): Row['features'] {
  const { goldShare, goldScaled } = winFeatures(state);
  return { goldShare: goldShare!, goldScaled: goldScaled! };
}

const carryGold = ({ players }: TeamState): number =>
  players.reduce((sum, { role, gold }) => sum + (role === 'mid' || role === 'bottom' ? gold : 0), 0);

/** The shipped features, and those that were left out of them. */
export function largerFeatures(state: GameState): Row['features'] {
  const { blue, red, players, now } = state;
  const shipped = winFeatures(state);
  const hasRoles = players.every((player) => player.role);
  return {
    ...shipped,
    carryShare: hasRoles ? (20 * (carryGold(blue) - carryGold(red))) / Math.max(1, blue.gold + red.gold) : 0,
    lateLevels: Math.min(1.5, now / 1_800_000) * shipped.levels!,
    kills: (blue.kills - red.kills) / 5,
    towers: (blue.towers - red.towers) / 3,
    openLanes: blue.openLanes.length - red.openLanes.length,
  };
}
