import type { PlayerView } from './protocol';
import { capture, isLoading, type WantedPictures } from './capture';
import { ADVERT, VIDEO } from './selectors';
import { trackTitle } from './title';

export interface Player {
  look(wanted: WantedPictures): PlayerView;
  /** Whether it moved: it does not during an advert, or once the page shows another video. */
  seek(videoId: string, time: number): boolean;
}

/** Elsewhere the player may still be there, hidden or as the miniplayer, but nothing names its video. */
const watchedVideoId = (): string | undefined =>
  /^\/(?:watch\/?\?(?:.*&)?v=|live\/)([\w-]+)/.exec(location.pathname + location.search)?.[1];

export function connectToPlayer(signal: AbortSignal): Player {
  // The address changes before the video does, and the old frame must not go out under the new id.
  let isNavigating = false;
  for (const type of ['yt-navigate-start', 'yt-navigate-finish', 'loadedmetadata']) {
    const track = (): boolean => (isNavigating = type === 'yt-navigate-start');
    document.addEventListener(type, track, { capture: true, signal });
  }

  const readTitle = trackTitle(signal);

  // Looked up on each use: YouTube may replace the element.
  const findVideo = (): HTMLVideoElement | null => document.querySelector(VIDEO);

  function look(wanted: WantedPictures): PlayerView {
    const videoId = watchedVideoId();
    const video = findVideo();
    if (!videoId || !video || isNavigating) return { status: 'no-video' };
    const screen = document.fullscreenElement && ({ fullscreen: true } as const);
    if (document.querySelector(ADVERT)) return { status: 'advert', videoId, ...screen };
    return {
      status: 'watching',
      videoId,
      title: readTitle(),
      time: video.currentTime,
      duration: Number.isFinite(video.duration) ? video.duration : null,
      paused: video.paused,
      isLoading: isLoading(video),
      seenAt: performance.timeOrigin + performance.now(),
      ...screen,
      ...capture(video, wanted),
    };
  }

  function seek(videoId: string, time: number): boolean {
    const view = look({ frame: false, strip: false });
    const canMove = view.status === 'watching' && view.videoId === videoId && Number.isFinite(time);
    if (canMove) findVideo()!.currentTime = time;
    return canMove;
  }

  return { look, seek };
}
