import { find, fromTemplate } from './dom';
import { playerTime } from './format-time';

const SPEEDS = [1, 2, 4];

export function togglePlay(video: HTMLVideoElement): void {
  // A pause or a new source may interrupt the start, which is no fault.
  if (video.paused) video.play().catch(() => {});
  else video.pause();
}

/** The control bar, in whichever layout the player's classes name. It follows the video until `signal`. */
export function createControls(
  player: HTMLElement,
  video: HTMLVideoElement,
  signal: AbortSignal,
): HTMLElement {
  const controls = fromTemplate('controls-template');
  if (!player.classList.contains('ytp-delhi-modern')) {
    const bar = find('.ytp-right-controls', controls);
    bar.replaceChildren(...bar.querySelectorAll('button'));
  }

  const seekBar = find<HTMLInputElement>('.ytp-progress-bar', controls);
  const speed = find('.ytp-speed-button', controls);
  const time = find('.ytp-time-display', controls);

  seekBar.oninput = () => (video.currentTime = seekBar.valueAsNumber);
  speed.onclick = () => (video.playbackRate = SPEEDS[SPEEDS.indexOf(video.playbackRate) + 1] ?? 1);
  find('.ytp-play-button', controls).onclick = () => togglePlay(video);
  find('.ytp-fullscreen-button', controls).onclick = () =>
    document.fullscreenElement ? document.exitFullscreen() : player.requestFullscreen();
  for (const skip of controls.querySelectorAll<HTMLElement>('[data-skip]')) {
    skip.onclick = () => (video.currentTime += Number(skip.dataset.skip));
  }

  function update(): void {
    const duration = Number.isFinite(video.duration) ? video.duration : 0;
    seekBar.max = String(Math.floor(duration));
    seekBar.valueAsNumber = video.currentTime;
    seekBar.style.setProperty('--played', `${duration && (100 * video.currentTime) / duration}%`);
    time.textContent = `${playerTime(video.currentTime)} / ${playerTime(duration)}`;
    speed.textContent = `${video.playbackRate}×`;
    player.classList.toggle('playing-mode', !video.paused);
  }
  for (const type of ['timeupdate', 'seeking', 'durationchange', 'play', 'pause', 'ratechange']) {
    video.addEventListener(type, update, { signal });
  }
  update();
  return controls;
}
