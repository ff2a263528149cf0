import { setTimeout as sleep } from 'node:timers/promises';
import { formatClock } from '../../lib/match/clock';
import { openWatchTab } from '../demo/watch-tab';
import { clickTime, explainAt, median, shownIn, VIDEOS, videoTimeAt, type Result, type Stage } from './stage';

const ROUNDS = 31;
/** For the stand-in to finish encoding after a seek, and for a timed step to end undisturbed. */
const QUIET_MS = 500;

const BARE_CAPTURE = `(() => {
  const start = performance.now();
  const video = document.querySelector('video');
  const canvas = Object.assign(document.createElement('canvas'), { width: video.videoWidth, height: video.videoHeight });
  canvas.getContext('2d').drawImage(video, 0, 0);
  canvas.toDataURL('image/jpeg', 0.85);
  return performance.now() - start;
})()`;

/** Click to card with the panel open, against a bare capture of the same frame. */
export async function measureOpenClick({ context }: Stage): Promise<Result[]> {
  const tab = await openWatchTab(await context.newPage(), VIDEOS[0]);
  const panel = await explainAt(context, tab, 60);
  const times = { bare: [] as number[], inDocument: [] as number[], drawn: [] as number[] };

  for (let round = 0; round < ROUNDS; round++) {
    const gameSeconds = 120 + 47 * round;
    // Each gets a freshly decoded frame, so that neither finds it converted by the other.
    const freshFrame = (): Promise<void> => tab.seek(videoTimeAt(gameSeconds)).then(() => sleep(QUIET_MS));
    await freshFrame();
    times.bare.push(await tab.page.evaluate(BARE_CAPTURE));
    await freshFrame();
    await tab.clickExplain();
    await sleep(QUIET_MS);
    const shown = await shownIn(panel, formatClock(gameSeconds));
    const clicked = await clickTime(tab.page);
    times.inDocument.push(shown.inDocument - clicked);
    times.drawn.push(shown.drawn - clicked);
  }

  const [bare, card, drawn] = [median(times.bare), median(times.inDocument), median(times.drawn)];
  return [
    {
      measure: 'Click to card, panel open',
      found: `${(card / bare).toFixed(1)} times: ${card.toFixed(0)} ms (drawn at ${drawn.toFixed(0)}) against ${bare.toFixed(1)} ms`,
      target: 'at most 3 times a bare capture',
      isMet: card <= 3 * bare,
    },
  ];
}
