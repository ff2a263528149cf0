import type { GameEvent } from './events';
import type { Frame, Game, Lineup } from './game';
import { gapsUpTo, type Gap } from './gaps';

declare const cut: unique symbol;

/**
 * A game up to one moment. It has no id, no length and nothing later than `now`, and only `cutAt` can make
 * one, so code that takes this type cannot spoil.
 */
export interface GameSoFar extends Lineup {
  readonly [cut]: true;
  /** The last millisecond of the clock's second. */
  now: number;
  events: GameEvent[];
  frames: Frame[];
  gaps: Gap[];
}

/** All that follows a truncated timeline's end is a gap too. */
function gapsOf(game: Game | GameSoFar): Gap[] {
  const from = 'truncatedAt' in game ? game.truncatedAt : null;
  return from === null
    ? game.gaps
    : [...game.gaps, { from: from + 1000, until: Infinity, missing: 'events' }];
}

export function cutAt(game: Game | GameSoFar, clockSeconds: number): GameSoFar {
  const now = Math.floor(clockSeconds) * 1000 + 999;
  const upToNow = <Entry extends { timestamp: number }>(entries: Entry[]): Entry[] =>
    entries.slice(0, entries.findLastIndex((entry) => entry.timestamp <= now) + 1);
  const { patch, tags, players, bans, detail, shop } = game;
  const soFar = {
    patch,
    tags,
    players,
    bans,
    detail,
    shop,
    now,
    events: upToNow(game.events),
    frames: upToNow(game.frames),
    gaps: gapsUpTo(gapsOf(game), now),
  };
  return soFar as GameSoFar;
}

/** Whether the data covers a clock. Both other answers concern only what is already past. */
export type Coverage = 'live' | 'over' | 'unrecorded';

export function coverageAt(game: Game, clockSeconds: number): Coverage {
  const start = Math.floor(clockSeconds) * 1000;
  if (game.truncatedAt !== null && start > game.truncatedAt) return 'unrecorded';
  return start > game.endsAt ? 'over' : 'live';
}
