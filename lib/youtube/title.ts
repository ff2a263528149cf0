import { MAX_TITLE_LENGTH } from './protocol';
import { TITLES } from './selectors';

function shownTitle(): string {
  const heading = TITLES.map((selector) => document.querySelector(selector)?.textContent?.trim()).find(
    Boolean,
  );
  // The tab's title has a count of notifications before it.
  const title = heading ?? /^(?:\(\d+\+?\) )?(.+) - YouTube$/.exec(document.title)?.[1] ?? '';
  return title.slice(0, MAX_TITLE_LENGTH);
}

/** Gives a reader of the video's title, which is '' while the page still shows that of the video before. */
export function trackTitle(signal: AbortSignal): () => string {
  let outdated = '';
  document.addEventListener('yt-navigate-start', () => (outdated = shownTitle()), { signal });
  document.addEventListener('yt-page-data-updated', () => (outdated = ''), { signal });
  return () => {
    const title = shownTitle();
    return title === outdated ? '' : title;
  };
}
