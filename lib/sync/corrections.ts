import { clockAt, distanceTo, hasClock, NEARBY, nearestTo } from './stretches';
import { MAX_CORRECTIONS, type Correction, type Stretch, type SyncMap } from './sync-map';

/** Where nothing can be read, a typed time stands for this long, and replaces any other typed that near. */
export const TYPED_SPAN = 60;

export const SHORTEST_GAME = 900;
/** A viewer reads the clock and the player's frame a little apart. */
const TYPING_SLACK = 5;

export interface Corrected extends Stretch {
  /** `shifted`: read, then moved to a typed time. `only`: a typed time where nothing was read. */
  typed?: 'shifted' | 'only';
}

/** The stretch that was read where a time was typed, if any. */
function hostOf(stretches: Stretch[], { videoTime }: Correction): Stretch | undefined {
  const host = nearestTo(stretches, videoTime);
  return host && hasClock(host) && distanceTo(host, videoTime) <= NEARBY ? host : undefined;
}

/** Whether a pause, or the start of another game, can lie between two typed times. */
function canBothHold(a: Correction, b: Correction): boolean {
  const [first, second] = a.videoTime < b.videoTime ? [a, b] : [b, a];
  const [played, advance] = [second.videoTime - first.videoTime, second.gameSeconds - first.gameSeconds];
  const isNextGame = played - second.gameSeconds >= Math.max(0, SHORTEST_GAME - first.gameSeconds);
  return advance >= 0 ? advance <= played + TYPING_SLACK : isNextGame;
}

/**
 * Adds a typed time. It replaces the nearest other one if the viewer calls that a mistake, or if the two
 * cannot both be right.
 */
export function withCorrection(
  { stretches, corrections }: SyncMap,
  added: Correction,
  isMending: boolean,
): Correction[] {
  const apart = ({ videoTime }: Correction): number => Math.abs(videoTime - added.videoTime);
  const others = corrections.filter((old) => apart(old) > NEARBY);
  const [inForce] = hostOf(stretches, added)
    ? []
    : corrections.filter((old) => !hostOf(stretches, old)).sort((a, b) => apart(a) - apart(b));
  const mistake = inForce && (isMending || !canBothHold(inForce, added)) ? inForce : undefined;
  return [...others.filter((old) => old !== mistake), added].slice(-MAX_CORRECTIONS);
}

/** The stretches as the viewer's corrections leave them. A later correction wins over an earlier one. */
export function applyCorrections({ stretches, corrections }: SyncMap): Corrected[] {
  const corrected: Corrected[] = [...stretches];
  let unread: Correction[] = [];
  for (const correction of corrections) {
    const { videoTime, gameSeconds } = correction;
    const host = hostOf(stretches, correction);
    if (!host) {
      unread = [...unread.filter((old) => Math.abs(old.videoTime - videoTime) > TYPED_SPAN), correction];
      continue;
    }
    const shift = gameSeconds + 0.5 - clockAt(host, videoTime);
    for (const index of sharingOffset(stretches, stretches.indexOf(host))) {
      const stretch = stretches[index]!;
      corrected[index] = { ...stretch, offset: stretch.offset + shift, typed: 'shifted' };
    }
  }
  const typedOnly = unread.map(({ videoTime, gameSeconds }): Corrected => {
    return {
      kind: 'running',
      start: videoTime,
      end: videoTime,
      offset: gameSeconds + 0.5 - videoTime,
      typed: 'only',
    };
  });
  return [...corrected, ...typedOnly].sort((a, b) => a.start - b.start);
}

/** A correction carries across seeks and replays. A pause or a cut changes the offset, and ends it. */
function sharingOffset(stretches: Stretch[], host: number): number[] {
  const indexes = [host];
  if (stretches[host]!.kind !== 'running') return indexes;
  for (const step of [-1, 1]) {
    let { offset } = stretches[host]!;
    for (let index = host + step; stretches[index]; index += step) {
      const stretch = stretches[index]!;
      if (stretch.kind !== 'running' || Math.abs(stretch.offset - offset) > 1.5) continue;
      indexes.push(index);
      offset = stretch.offset;
    }
  }
  return indexes;
}
