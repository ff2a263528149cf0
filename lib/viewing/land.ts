import { videoTimeOf } from '../sync/video-time';
import type { Card } from '../storage/card';
import { untilLoaded, type Request } from './request';

const LEAD_IN = 6;
/** Enough to halve an hour of video down to a second. */
const MOST_LOOKS = 14;
const NEAR = 2;
const FIRST_STEP_BACK = 15;

/** `cut`: the video leaves that moment out. `unsure`: no clock could be read there. `gone`: the tab has moved on. */
export type Landing = { kind: 'found' | 'unsure'; time: number } | { kind: 'cut' | 'gone' };

interface Bound {
  time: number;
  clock: number;
  /** No clock was on screen, so `clock` is that of a later frame. */
  isBlind?: boolean;
}

/** Where to start watching for a clock, if the video has been seen well enough to tell. Never later than the card. */
export function knownTimeOf({ video }: Request, card: Card, clock: number): number | null {
  const sure = (seconds: number): number | undefined => {
    const found = videoTimeOf(video.sync().map(), seconds, card.videoTime);
    return found?.isSure ? Math.min(found.time, card.videoTime) : undefined;
  };
  return sure(Math.max(0, clock - LEAD_IN)) ?? sure(clock) ?? null;
}

/** Counts from either bound as if the clock ran on, and halves the gap where a pause or a cut rules that out. */
function nextGuess(target: number, early: Bound | undefined, late: Bound, floor: number): number {
  const fromLate = late.time - (late.clock - target);
  if (!early) return Math.max(0, Math.min(fromLate, floor));
  const fromEarly = early.time + (target - early.clock);
  const isBetween = (time: number): boolean => time > early.time && time < late.time;
  return [fromEarly, fromLate].find(isBetween) ?? (early.time + late.time) / 2;
}

/**
 * Moves the video to just before a clock of a card's game, and reads the clock there to be sure of it. It looks only
 * before the card, since anything later would be the future.
 */
export async function land(request: Request, card: Card, clock: number): Promise<Landing> {
  const { video } = request;
  const target = Math.max(0, clock - LEAD_IN);
  let early: Bound | undefined;
  let late: Bound = { time: card.videoTime, clock: card.gameSeconds };
  const firstGuess =
    videoTimeOf(video.sync().map(), target, card.videoTime)?.time ?? nextGuess(target, early, late, Infinity);
  let [guess, step] = [Math.min(firstGuess, card.videoTime), FIRST_STEP_BACK];

  for (let looks = 0; looks < MOST_LOOKS; looks++) {
    const view =
      (await request.seek(guess)) &&
      (await untilLoaded(request, await request.look({ frame: false }), false));
    if (!view) return { kind: 'gone' };
    await video.observe(view);
    const location = video.sync().locate(view.time);
    if (location.kind === 'unknown' && (location.cause === 'unseen' || location.cause === 'low-quality'))
      break;

    const shown = location.kind === 'live' && location.source !== 'estimated' ? location.gameSeconds : null;
    if (shown !== null && shown >= target - NEAR && shown <= target + NEAR)
      return { kind: 'found', time: view.time };
    if (location.kind === 'live' && location.countedFrom !== undefined) break;
    // With no clock or a frozen one, this is a pause or a replay, and ever longer steps get back past it.
    const isStuck = shown === null || shown === late.clock;
    if (shown !== null && shown < target) early = { time: view.time, clock: shown };
    else late = { time: guess, clock: shown ?? late.clock, isBlind: shown === null };
    if (late.time - (early?.time ?? 0) < NEAR) {
      if (late.isBlind) break;
      if (late.clock > clock) return { kind: 'cut' };
      // Only the lead-in was cut.
      return (await request.seek(late.time)) ? { kind: 'found', time: late.time } : { kind: 'gone' };
    }
    guess = nextGuess(target, early, late, isStuck ? late.time - step : Infinity);
    if (isStuck) step *= 2;
  }
  const time = Math.min(firstGuess, card.videoTime);
  return (await request.seek(time)) ? { kind: 'unsure', time } : { kind: 'gone' };
}
