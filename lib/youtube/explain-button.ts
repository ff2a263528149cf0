import { browser } from 'wxt/browser';
import { buttonLabelName, type ButtonLabel } from './button-label-name';
import { RIGHT_CONTROLS } from './selectors';
import './explain-button.css';

/** WXT's types know only the browser's own messages. */
const messages = browser.i18n as { getMessage(name: string): string };

/** Calls back with the chosen language's labels, at once in the browser's language and then whenever it is set. */
function watchLabels(onChange: (labelOf: (label: ButtonLabel) => string) => void): void {
  const adopt = (settings?: unknown): void =>
    onChange((label) => {
      const { language } = (settings ?? {}) as { language?: string };
      return messages.getMessage(buttonLabelName(label, language)) || messages.getMessage(label);
    });
  adopt();
  void browser.storage.local.get('settings').then(({ settings }) => adopt(settings));
  browser.storage.local.onChanged.addListener(({ settings }) => settings && adopt(settings.newValue));
}

/** Keeps one button in the player's controls, whenever they are built, until `signal`. */
export function showExplainButton(onClick: () => void, signal: AbortSignal): void {
  // Firefox ends the script of an older version with no notice, and runs this one in its place.
  document.querySelector('.sidecaster-button')?.remove();
  document.querySelector('.sidecaster-caption')?.remove();
  const button = document.createElement('button');
  button.className = 'ytp-button sidecaster-button';
  // Read ahead: once the extension has been updated, this script can no longer reach its messages.
  let refreshLabel: string;
  watchLabels((labelOf) => {
    button.setAttribute('aria-label', labelOf('explain'));
    refreshLabel = labelOf('refresh');
  });
  // The background takes longer to wake than a click takes to end and its frame to be captured.
  button.onpointerdown = () => browser.runtime?.id && void browser.runtime.sendMessage({ type: 'wake' });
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
