import { applyCorrections, TYPED_SPAN, type Corrected } from './corrections';
import { LONGEST_REPLAY, placeInGames, type Placed } from './games';
import type { Location, UnknownCause } from './location';
import { MAX_CLOCK } from '../screen/reading';
import { isOneDigitFrom, LEGIBLE_HEIGHT, SHARP_HEIGHT, showsClock, supports, type Sample } from './sample';
import { clockAt, distanceTo, hasClock, isConfirmed, NEARBY, nearestTo } from './stretches';
import type { Stretch, SyncMap } from './sync-map';

/** How far a read clock is carried into video where it was not read. */
const READ_REACH = 10;
const LONGEST_DRAFT = 900;
const SAME_FRAME = 0.05;

type Clock = Placed<Corrected>;

/** What is known around one video time. */
interface Surroundings {
  time: number;
  map: SyncMap;
  clocks: Clock[];
  /** The stretch that holds the time, if any. */
  inside: Stretch | undefined;
  frame: Sample | undefined;
  nearby: Sample[];
}

/** What the video shows at a time, by the map and the latest samples. */
export function locate(map: SyncMap, samples: Sample[], time: number): Location {
  const nearby = samples.filter((sample) => Math.abs(sample.time - time) <= NEARBY);
  const around: Surroundings = {
    time,
    map,
    nearby,
    clocks: placeInGames(applyCorrections(map)),
    inside: map.stretches.find((stretch) => distanceTo(stretch, time) <= 0.005),
    frame: nearby.find((sample) => Math.abs(sample.time - time) <= SAME_FRAME),
  };
  return (
    seen(around) ??
    typed(around) ??
    interrupted(around) ??
    estimated(around) ??
    beforeGame(around) ?? { kind: 'unknown', cause: causeOf(around) }
  );
}

function at(
  stretch: Clock,
  clock: number,
  source: 'read' | 'estimated' | 'typed',
  settled: boolean,
): Location | null {
  if (clock <= -1 || clock >= MAX_CLOCK + 1) return null;
  const time = { gameSeconds: Math.max(0, Math.floor(clock)), game: stretch.game, source, settled };
  return stretch.replay
    ? { kind: 'replay', clockShown: true, ...time }
    : { kind: 'live', paused: stretch.kind === 'frozen', ...time };
}

function seen({ time, clocks, frame, nearby }: Surroundings): Location | null {
  const stretch = clocks.find((candidate) => distanceTo(candidate, time) <= 0.005);
  if (!stretch) return null;
  const clock = clockAt(stretch, time);
  if (stretch.typed) return at(stretch, clock, 'typed', true);
  // A stored stretch that no fresh frame bears out may have been shifted by adverts.
  const isRead = nearby.some((sample) => supports(sample, clockAt(stretch, sample.time)));
  if (!isRead && contradicts(frame, clock)) return null;
  const shown = frame?.clock === 'sure' && supports(frame, clock) ? frame.best.seconds : clock;
  return at(stretch, shown, isRead ? 'read' : 'estimated', isRead && isConfirmed(stretch));
}

function contradicts(frame: Sample | undefined, clock: number): boolean {
  return !!frame && showsClock(frame) && !supports(frame, clock) && !isOneDigitFrom(frame, clock);
}

/** Carries a time typed where nothing could be read, as far as the next clock that could. */
function typed({ time, map, clocks }: Surroundings): Location | null {
  const [previous, next] = [
    clocks.findLast(({ end }) => end <= time),
    clocks.find(({ start }) => start > time),
  ];
  const typedOnly = [previous, next].filter((stretch): stretch is Clock => stretch?.typed === 'only');
  const stretch = nearestTo(typedOnly, time);
  if (!stretch) return null;
  // More frames cannot change a typed time, so it is always settled.
  if (distanceTo(stretch, time) <= TYPED_SPAN) return at(stretch, clockAt(stretch, time), 'typed', true);
  // In a video whose clock can be read, a long absence is a break.
  if (map.stretches.some((other) => hasClock(other) && isConfirmed(other))) return null;
  const estimate = at(stretch, clockAt(stretch, time), 'estimated', true);
  const isBridged = typedOnly.length === 2 && Math.abs(previous!.offset - next!.offset) < 2;
  const countedFrom = Math.floor(clockAt(stretch, stretch.start));
  return estimate?.kind === 'live' && !isBridged ? { ...estimate, countedFrom } : estimate;
}

/** The clock has gone since live play was last seen. */
function interrupted(around: Surroundings): Location | null {
  const { time, clocks, inside } = around;
  if (!inside || hasClock(inside)) return null;
  const trusted = clocks.filter((stretch) => !stretch.replay && isConfirmed(stretch));
  const live = trusted.findLast(({ end }) => end <= time);
  const next = trusted.find(({ start }) => start > time);
  const lastClock = clocks.findLast(({ end }) => end <= time);
  const isUnbroken = live && lastClock && inside.start - lastClock.end <= READ_REACH;
  if (!isUnbroken) {
    const isMidGame = live && next?.game === live.game;
    return inside.kind === 'countdown' && !isMidGame
      ? { kind: 'before-game', game: (live?.game ?? 0) + 1 }
      : null;
  }
  const gameSeconds = Math.min(MAX_CLOCK, Math.max(0, Math.floor(clockAt(live, live.end))));
  const last = {
    gameSeconds,
    game: live.game,
    source: live.typed ? 'typed' : 'read',
    settled: true,
  } as const;
  if (inside.kind === 'hidden' && inside.end - live.end <= LONGEST_REPLAY)
    return { kind: 'replay', clockShown: false, ...last };
  const isDraft = next && next.game !== live.game && -next.offset - time < time - live.end;
  return (isDraft ? beforeGame(around) : null) ?? { kind: 'break', ...last };
}

function estimated({ time, clocks, inside, frame }: Surroundings): Location | null {
  if (inside) return null;
  const confirmed = clocks.filter((stretch) => isConfirmed(stretch) && !stretch.replay);
  const [previous, next] = [
    confirmed.findLast(({ end }) => end < time),
    confirmed.find(({ start }) => start > time),
  ];
  // The same offset on both sides leaves no room for a pause or a cut between.
  const isBridged =
    previous && next && Math.abs(clockAt(previous, next.start) - clockAt(next, next.start)) < 1;
  const closest = nearestTo(clocks, time);
  const stretch =
    closest && distanceTo(closest, time) <= READ_REACH ? closest : isBridged ? previous : undefined;
  if (!stretch) return null;
  const clock = clockAt(stretch, time);
  if (stretch.typed && distanceTo(stretch, time) <= NEARBY) return at(stretch, clock, 'typed', true);
  return contradicts(frame, clock) ? null : at(stretch, clock, 'estimated', false);
}

function beforeGame({ time, clocks, frame }: Surroundings): Location | null {
  const next = clocks.find(({ start, replay }) => start > time && !replay);
  if (!next || (frame && showsClock(frame))) return null;
  const hasBegun = clocks.some(({ game, start }) => game === next.game && start <= time);
  const wait = -next.offset - time;
  return !hasBegun && wait > 0 && wait <= LONGEST_DRAFT ? { kind: 'before-game', game: next.game } : null;
}

function causeOf({ frame, nearby, inside }: Surroundings): UnknownCause {
  const sample = frame ?? nearby.at(-1);
  if (!sample) return inside ? 'no-clock' : 'unseen';
  if (sample.reading.frameHeight < LEGIBLE_HEIGHT) return 'low-quality';
  if (sample.clock === 'absent') return 'no-clock';
  return sample.reading.frameHeight < SHARP_HEIGHT ? 'low-quality' : 'unclear';
}
