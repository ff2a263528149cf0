import { browser } from 'wxt/browser';
import { messageNamed } from './locale';
import { RIGHT_CONTROLS } from './selectors';
import './explain-button.css';

/** Keeps one button in the player's controls, whenever they are built, until `signal`. */
export function showExplainButton(onClick: () => void, signal: AbortSignal): void {
  // Firefox ends the script of an older version with no notice, and runs this one in its place.
  document.querySelector('.sidecaster-button')?.remove();
  document.querySelector('.sidecaster-caption')?.remove();
  // Read now: once the extension has been updated, this script can no longer reach its locale files.
  const refreshLabel = messageNamed('player_refresh');
  const button = document.createElement('button');
  button.className = 'ytp-button sidecaster-button';
  button.setAttribute('aria-label', messageNamed('explain'));
  button.onclick = (event) => {
    if (!browser.runtime?.id) button.setAttribute('aria-label', refreshLabel);
    // The page's own scripts must not be able to spend the viewer's model quota.
    else if (event.isTrusted) onClick();
  };

  const place = (): void => {
    const controls = document.querySelector(RIGHT_CONTROLS);
    if (!controls?.contains(button)) controls?.prepend(button);
  };
  // Animations do not start in a hidden tab or a hidden bar, which YouTube's own events cover.
  for (const type of ['animationstart', 'yt-navigate-finish']) {
    document.addEventListener(type, place, { capture: true, signal });
  }
  signal.addEventListener('abort', () => button.remove());
  place();
}
