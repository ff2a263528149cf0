import type { GameSoFar } from '../match/cut';
import { bySide, isKill, type Side } from '../match/events';
import type { Role } from '../match/game';
import type { GameState, PlayerState } from './state';

export const POSTS = ['top', 'jungle', 'mid', 'bottom'] as const;

/** A lane or the jungle. The support counts with the bottom lane. */
export type Post = (typeof POSTS)[number];

export interface PostSide {
  players: number[];
  gold: number;
  /** A support's few minions are left out. Null where the game file has none. */
  farm: number | null;
  /** Deaths of the other side's players of this post. */
  kills: number;
  plates: number;
}

export type LaneState = Record<Side, PostSide> & { post: Post };

const postOf = (role: Role): Post => (role === 'support' ? 'bottom' : role);

/** Each lane as of the last frame, so that its causes and its gold are of one time. Empty unless all roles are known. */
export function lanesOf({ events, frames }: GameSoFar, state: GameState): LaneState[] {
  if (state.players.some(({ role }) => !role)) return [];
  const past = events.filter(
    ({ type, timestamp }) =>
      (type === 'CHAMPION_KILL' || type === 'TURRET_PLATE_DESTROYED') &&
      timestamp <= (frames.at(-1)?.timestamp ?? 0),
  );
  function sideOfPost(post: Post, side: Side, players: PlayerState[]): PostSide {
    const ids = players.map(({ id }) => id);
    const rivals = ids.map((id) => (id <= 5 ? id + 5 : id - 5));
    return {
      players: ids,
      gold: players.reduce((sum, { gold }) => sum + gold, 0),
      farm: players[0]!.farm,
      kills: past.filter((event) => isKill(event) && event.player && rivals.includes(event.victim)).length,
      plates: past.filter((e) => e.type === 'TURRET_PLATE_DESTROYED' && e.side === side && e.lane === post)
        .length,
    };
  }
  return POSTS.map((post) => ({
    post,
    ...bySide((side) =>
      sideOfPost(
        post,
        side,
        state[side].players.filter(({ role }) => postOf(role!) === post),
      ),
    ),
  }));
}
