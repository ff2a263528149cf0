import { lookAt, watchActiveTab, type PlayerView } from '../messaging';
import { useSettings } from '../storage/settings-store';
import { onRemoval } from '../storage/removals';
import { followAlong } from './follow-along';
import { forgetRemoved } from './forget-removed';
import { followGame, isLinked, observe, openVideo } from './open-video';
import { updateVideo, usePanel, videoState } from './store';

const LOOK_EVERY = 500;
const SAVE_EVERY_LOOKS = 10;
/** A notice about one spot of the video is dropped once the viewer jumps this far between two looks. */
const JUMP = 5;

export const pause = (milliseconds: number): Promise<void> =>
  new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Points the panel at what a tab shows. */
export function showView(tabId: number, view: PlayerView): void {
  const before = usePanel.getState();
  const videoId = 'videoId' in view ? view.videoId : null;
  const isSame = before.tabId === tabId && before.videoId === videoId;
  // An advert's time is not the video's.
  const videoTime = view.status === 'watching' ? view.time : isSame ? before.videoTime : 0;
  usePanel.setState({
    tabId,
    page: view.status,
    videoId,
    videoTime,
    location: isSame ? before.location : null,
  });
  if (view.status !== 'watching') return;

  const { hitch, revisit, finder } = videoState(view.videoId);
  const hasJumped = isSame && Math.abs(view.time - before.videoTime) > JUMP;
  if (hitch && (hitch.kind === 'advert' || hasJumped)) updateVideo(view.videoId, { hitch: null });
  if (hasJumped && finder && finder.reason !== 'unknown' && !finder.busy)
    updateVideo(view.videoId, { finder: null });
  if (revisit && view.time < revisit.from - JUMP) updateVideo(view.videoId, { revisit: null });
}

let lastRead = '';
let looks = 0;

async function look(): Promise<void> {
  const { tabId, videoId } = usePanel.getState();
  if (tabId === null) return;
  // A video that we have no game for is never captured.
  const strip = videoId !== null && videoState(videoId).availability === 'ready';
  const view = await lookAt(tabId, { frame: false, strip });
  if (usePanel.getState().tabId !== tabId) return;
  showView(tabId, view);
  const video = view.status === 'watching' && (await openVideo(view.videoId));
  if (!video || !isLinked(video)) return;

  const frame = `${view.videoId} ${view.time} ${view.strip?.frameHeight}`;
  if (frame !== lastRead) {
    await observe(video, view);
    if (++looks % SAVE_EVERY_LOOKS === 0) void video.saveSync();
  }
  lastRead = frame;
  await followGame(video, view.time);
  const location = video.sync.locate(view.time);
  if (usePanel.getState().videoId === video.id) usePanel.setState({ location });
  if (useSettings.getState().settings.followAlong) await followAlong(video, tabId, view, location);
}

/** Follows the window's active tab and samples its clock. It lives in the panel, so it ends when that closes. */
export async function watchPlayer(signal: AbortSignal): Promise<void> {
  onRemoval(forgetRemoved);
  watchActiveTab((tabId) => {
    if (usePanel.getState().tabId === tabId) return;
    usePanel.setState({ tabId, page: 'loading', videoId: null, location: null });
    void look().catch(reportError);
  }, signal);
  while (!signal.aborted) {
    await pause(LOOK_EVERY);
    await look().catch(reportError);
  }
}
