import { deadOf, type GameState, type TeamState } from './state';
import fitted from './win-weights.generated.json';

const ELDER_MATTERS_FOR = 150_000;

/** Kills and structures count through their gold: as terms of their own they forecast no better. */
function strengthsOf(team: TeamState, state: GameState): Record<string, number> {
  const late = Math.min(1.5, state.now / 1_800_000);
  const allGold = Math.max(1, state.blue.gold + state.red.gold);
  const levels = team.players.reduce((sum, player) => sum + player.level, 0);
  return {
    goldShare: (20 * team.gold) / allGold,
    goldScaled: team.gold / Math.sqrt(allGold) / 10,
    levels: levels / 5,
    dragons: team.elements.length / 2,
    soul: Number(team.soul),
    baronBuff: (team.baronBuff?.holders ?? 0) / 5,
    elder: Number(team.elderAt !== null && state.now - team.elderAt < ELDER_MATTERS_FOR),
    lateDead: (late * late * deadOf(team).length) / 2,
  };
}

/** Blue's strengths less red's, and a term for being on blue side. */
export function winFeatures(state: GameState): Record<string, number> {
  const red = strengthsOf(state.red, state);
  const edges = Object.entries(strengthsOf(state.blue, state)).map(([name, blue]) => [
    name,
    blue - red[name]!,
  ]);
  return { ...Object.fromEntries(edges), blueSide: Math.max(0, 1 - state.now / 2_400_000) };
}

/** Blue's chance of winning from this state, 0 to 1, by a logistic fit to pro games. */
export function winChanceOf(state: GameState): number {
  const weights = fitted as Record<string, number>;
  const logOdds = Object.entries(winFeatures(state)).reduce(
    (sum, [name, value]) => sum + value * (weights[name] ?? 0),
    0,
  );
  return 1 / (1 + Math.exp(-logOdds));
}
