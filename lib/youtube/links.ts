const HOSTS = /^(?:(?:www|m|music|gaming)\.)?(?:youtube\.com|youtube-nocookie\.com|youtu\.be)$/;

export const isVideoId = (text: string): boolean => /^[\w-]{11}$/.test(text);

/** Links are pasted from chats and pages: wrapped in brackets or quotes, escaped, or ending a sentence. */
const unwrapped = (link: string): string =>
  link
    .replace(/^[\s<(["'“‘]+/, '')
    .replace(/(?<![\s>)\]"'”’.,;!])[\s>)\]"'”’.,;!]+$/, '')
    .replaceAll('&amp;', '&');

function urlOf(link: string): URL | null {
  try {
    return new URL(/^https?:\/\//i.test(link) ? link : `https://${link}`);
  } catch {
    return null;
  }
}

/** The video that a YouTube link names, however it was copied. Null for any other text. */
export function videoIdInLink(link: string): string | null {
  const url = urlOf(unwrapped(link));
  if (!url || !HOSTS.test(url.hostname)) return null;
  const inPath = url.hostname.endsWith('youtu.be')
    ? /^\/([^/&]+)/
    : /^\/(?:embed|live|shorts|v|watch)\/([^/&]+)/;
  // A time is often added with a second "?".
  const [id = ''] = (url.searchParams.get('v') ?? inPath.exec(url.pathname)?.[1] ?? '').split('?');
  return isVideoId(id) ? id : null;
}

export const watchLink = (videoId: string, videoTime = 0): string =>
  `https://www.youtube.com/watch?v=${encodeURIComponent(videoId)}${videoTime >= 1 ? `&t=${Math.floor(videoTime)}s` : ''}`;

const TIME = /[?&#](?:t|start|time_continue)=(?=\d)(?:(?:(\d+):)?(\d+):(\d+)|(?:(\d+)h)?(?:(\d+)m)?(\d+)?)/i;

/** The video time that a link starts at: `t=616`, `t=616s`, `#t=1h2m3s`, `t=1:02:03` or `start=616`. */
export function timeInLink(link: string): number | null {
  const parts = TIME.exec(unwrapped(link))?.slice(1);
  return parts
    ? parts.reduce((time, part, index) => time + Number(part ?? 0) * 60 ** (2 - (index % 3)), 0)
    : null;
}
