const VIDEO_ID = /^[\w-]{11}$/;
const HOSTS = /^(?:(?:www|m|music)\.)?(?:youtube\.com|youtube-nocookie\.com|youtu\.be)$/;

/** The video that a YouTube link names, however it was copied. Null for any other text. */
export function videoIdInLink(link: string): string | null {
  const text = link.trim();
  const address = /^https?:\/\//i.test(text) ? text : `https://${text}`;
  if (!URL.canParse(address)) return null;
  const { hostname, pathname, searchParams } = new URL(address);
  if (!HOSTS.test(hostname)) return null;
  const inPath = hostname === 'youtu.be' ? /^\/([^/&]+)/ : /^\/(?:embed|live|shorts|v)\/([^/&]+)/;
  const id = inPath.exec(pathname)?.[1] ?? searchParams.get('v') ?? '';
  return VIDEO_ID.test(id) ? id : null;
}

export const watchLink = (videoId: string, videoTime = 0): string =>
  `https://www.youtube.com/watch?v=${encodeURIComponent(videoId)}${videoTime >= 1 ? `&t=${Math.floor(videoTime)}s` : ''}`;
