import type { Showing } from '../lib/sources/listing';
import { placeGame } from '../lib/sources/placement';

/** How long after a draft link a link still points at that draft. */
const DRAFT_OPENING = 60;

/** The game that a link to a time in a video means, or null if the video's times do not tell. */
export function showingAt(listed: Showing[], time: number): Showing | null {
  // A viewer who plays on to a draft link may still be watching the last game. A link to it means the next.
  const opening = listed.find(({ draft }) => draft !== null && time >= draft && time < draft + DRAFT_OPENING);
  const placement = placeGame({ listed, chosen: [] }, { time, gameSeconds: null, runAt: () => 1 });
  return placement.kind === 'listed' ? (opening ?? placement.listing) : null;
}
