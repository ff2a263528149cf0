import type { Player } from './player';
import type { Hush } from './protocol';
import { PLAYER, VIDEO } from './selectors';

const LOWERED = 0.2;

/**
 * Lowers the video, and may pause it, until `hushed` is aborted, which a seek, an advert or another video does too.
 * Whatever the viewer has changed meanwhile stays as they set it.
 */
export function hush({ videoId, pause }: Hush, player: Player, hushed: AbortController): void {
  const look = () => player.look({ frame: false, strip: false });
  const view = look();
  if (!('videoId' in view) || view.videoId !== videoId) return hushed.abort();
  const video = document.querySelector<HTMLVideoElement>(VIDEO)!;
  const { volume } = video;
  video.volume *= LOWERED;
  const lowered = video.volume;
  let owesPlay = pause && view.status === 'watching' && !view.paused;
  if (owesPlay) video.pause();

  const listening = { capture: true, signal: hushed.signal };
  video.addEventListener('play', () => (owesPlay &&= video.paused), listening);
  for (const type of ['seeking', 'emptied']) video.addEventListener(type, () => hushed.abort(), listening);
  for (const type of ['yt-navigate-start', 'pagehide'])
    addEventListener(type, () => hushed.abort(), listening);
  const adverts = new MutationObserver(() => look().status === view.status || hushed.abort());
  adverts.observe(document.querySelector(PLAYER)!, { attributeFilter: ['class'] });

  hushed.signal.addEventListener('abort', () => {
    adverts.disconnect();
    if (video.volume === lowered) video.volume = volume;
    if (owesPlay && 'videoId' in look()) video.play().catch(() => {});
  });
}
