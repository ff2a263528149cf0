import type { GameSoFar } from '../match/cut';
import {
  isKill,
  isMajor,
  isMonster,
  SIDES,
  sideOf,
  type EventOf,
  type GameEvent,
  type Side,
} from '../match/events';
import { playerOf } from '../match/game';
import { itemAt } from '../match/names/items';
import { hasLostEvents, openGap } from './doubts';
import { majorItemCount } from './inventory';
import type { Play } from './plays';
import type { Spawn } from './spawns';
import { type GameState } from './state';

/** The play, or else the small event that is most worth a sentence. */
export type Subject =
  | { kind: 'play' }
  | {
      kind: 'core-item';
      player: number;
      item: string;
      count: number | null;
      event: EventOf<'ITEM_PURCHASED'>;
    }
  | { kind: 'level-six'; player: number; event: GameEvent }
  | { kind: 'vision-sweep'; side: Side; wards: number; events: GameEvent[] }
  | { kind: 'quiet' };

const JUST_NOW = 20_000;
const ON_SCREEN = 16_000;
const LINGERS = 75_000;
const SWEEP_WINDOW = 45_000;

/** The latest event, except that a kill, structure or monster of the last 20 s wins over later trivia. */
export function featuredEvent(game: GameSoFar): GameEvent | null {
  const major = game.events.findLast(isMajor);
  return major && game.now - major.timestamp < JUST_NOW + 1000 ? major : (game.events.at(-1) ?? null);
}

/** A play is the subject for half a minute after it ends, and a big one for up to a minute. */
export function choosePlay(plays: Play[], now: number): Play | null {
  const age = (play: Play): number => now - play.end;
  const isKillOnScreen = plays.some((play) => age(play) <= ON_SCREEN && play.events.some(isKill));
  // Only a kill draws the eye from a Baron that is still fresh.
  const lingers = (play: Play): boolean =>
    !isKillOnScreen &&
    play.events.some(
      (event) =>
        isMonster(event) && ['baron', 'elder'].includes(event.monster) && now - event.timestamp <= LINGERS,
    );
  const weight = (play: Play): number =>
    play.importance * (age(play) <= ON_SCREEN ? 1 : lingers(play) ? 0.5 : 3000 / age(play));
  const fresh = plays.filter((play) => age(play) <= Math.min(60_000, 25_000 + 5000 * play.importance));
  const current = plays.filter((play) => fresh.includes(play) || (fresh[0] && lingers(play)));
  return current.reduce<Play | null>(
    (best, play) => (best && weight(best) > weight(play) ? best : play),
    null,
  );
}

function milestoneIn(event: GameEvent, game: GameSoFar, state: GameState): Subject | null {
  if (!('player' in event) || !event.player) return null;
  const player = playerOf(state, event.player);
  if (event.type === 'ITEM_PURCHASED' && player.items.includes(event.item)) {
    const item = itemAt(game, event.item);
    const count = hasLostEvents(game) ? null : majorItemCount(player.items, game);
    if (item?.kind === 'core') return { kind: 'core-item', player: player.id, item: item.name, count, event };
  }
  const reachedSix =
    (event.type === 'LEVEL_UP' && event.level === 6) || (event.type === 'SKILL_LEVEL_UP' && event.slot === 4);
  return reachedSix && player.level === 6 ? { kind: 'level-six', player: player.id, event } : null;
}

/** With no play to tell, the few small events that matter, or else nothing. */
export function chooseSubject(
  game: GameSoFar,
  state: GameState,
  spawns: Spawn[],
  lastCard: number | null,
): Subject {
  if (openGap(game)) return { kind: 'quiet' };
  const since = (span: number): GameEvent[] =>
    game.events.slice(
      game.events.findLastIndex(
        (event) => game.now - event.timestamp > span || event.timestamp <= (lastCard ?? -1),
      ) + 1,
    );

  if (spawns.some((spawn) => spawn.monster === 'baron' && spawn.at - game.now < 45_000)) {
    const cleared = since(SWEEP_WINDOW).filter(
      (event) => event.type === 'WARD_KILL' && event.ward !== 'other',
    );
    const sweeps = SIDES.map((side) =>
      cleared.filter((e) => 'player' in e && e.player && sideOf(e.player) === side),
    );
    const [most, fewest] = sweeps.toSorted((a, b) => b.length - a.length) as [GameEvent[], GameEvent[]];
    if (
      most.length >= 4 &&
      most.length >= 2 * fewest.length &&
      game.now - most.at(-1)!.timestamp < JUST_NOW
    ) {
      return { kind: 'vision-sweep', side: SIDES[sweeps.indexOf(most)]!, wards: most.length, events: most };
    }
  }
  // Next to an open base, a new item is no news.
  if (state.blue.openLanes.length + state.red.openLanes.length > 0) return { kind: 'quiet' };
  const milestones = since(JUST_NOW).flatMap((event) => milestoneIn(event, game, state) ?? []);
  return milestones.at(-1) ?? { kind: 'quiet' };
}
