import { clockAt, distanceTo, hasClock, NEARBY, nearestTo } from './stretches';
import type { Correction, Stretch, SyncMap } from './sync-map';

/** Where nothing can be read, a typed time stands for this long, and replaces any other typed that near. */
export const TYPED_SPAN = 60;

export interface Corrected extends Stretch {
  /** `shifted`: read, then moved to a typed time. `only`: a typed time where nothing was read. */
  typed?: 'shifted' | 'only';
}

/** The stretches as the viewer's corrections leave them. A later correction wins over an earlier one. */
export function applyCorrections({ stretches, corrections }: SyncMap): Corrected[] {
  const corrected: Corrected[] = [...stretches];
  let unread: Correction[] = [];
  for (const correction of corrections) {
    const { videoTime, gameSeconds } = correction;
    const host = nearestTo(stretches, videoTime);
    if (!host || !hasClock(host) || distanceTo(host, videoTime) > NEARBY) {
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
