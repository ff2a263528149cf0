import type { Caption } from './protocol';
import type { Player } from './player';
import { PLAYER } from './selectors';
import './caption.css';

/** Time to notice it, and then to read it at 17 characters a second, the usual pace of subtitles. */
const READING_MS = { first: 4000, eachCharacter: 60 };
/** A seek can land a little short. */
const SLACK_SECONDS = 1;

const create = (tag: string, properties: Partial<HTMLElement>): HTMLElement =>
  Object.assign(document.createElement(tag), properties);

/** Gives a function that shows a caption over the fullscreen video. Until then it does nothing. */
export function createCaptioner(player: Player, signal: AbortSignal): (caption: Caption) => void {
  let shown = new AbortController();
  let isDismissed = false;
  signal.addEventListener('abort', () => shown.abort());

  /** A caption would spoil the game for a viewer who has gone back to before its moment. */
  function isDue({ videoId, time }: Caption): boolean {
    const view = player.look({ frame: false, strip: false });
    if (!('fullscreen' in view) || view.videoId !== videoId) return false;
    return (view.status === 'watching' ? view.time : 0) >= time - SLACK_SECONDS;
  }

  return (caption) => {
    isDismissed &&= caption.isUpdate;
    shown.abort();
    if (isDismissed || !isDue(caption)) return;
    const showing = (shown = new AbortController());

    const close = create('button', { textContent: '×', ariaLabel: caption.dismissLabel });
    const box = create('div', { className: 'sidecaster-caption', role: 'alert' });
    box.append(
      create('b', { textContent: caption.headline, lang: caption.language }),
      create('p', { textContent: caption.text, lang: caption.language }),
      close,
    );
    close.onclick = () => {
      isDismissed = true;
      showing.abort();
    };
    // The player would take these for pause and for leaving fullscreen.
    box.onclick = box.ondblclick = (event) => event.stopPropagation();
    close.onkeydown = close.onkeyup = (event) =>
      void ([' ', 'Enter'].includes(event.key) && event.stopPropagation());

    const timer = setInterval(
      () => box.matches(':hover, :focus-within') || showing.abort(),
      READING_MS.first + READING_MS.eachCharacter * caption.text.length,
    );
    showing.signal.addEventListener('abort', () => {
      clearInterval(timer);
      box.remove();
    });
    for (const type of ['seeking', 'emptied', 'fullscreenchange', 'yt-navigate-start']) {
      const check = (): unknown => isDue(caption) || showing.abort();
      document.addEventListener(type, check, { capture: true, signal: showing.signal });
    }
    document.querySelector(PLAYER)?.append(box);
  };
}
