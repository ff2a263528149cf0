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

/** The video time that a link starts at: `t=616`, `t=616s`, `#t=1h2m3s` or `start=616`. */
export function timeInLink(link: string): number | null {
  const [, hours = 0, minutes = 0, seconds = 0] =
    /[?&#](?:t|start)=(?=\d)(?:(\d+)h)?(?:(\d+)m)?(\d+)?/i.exec(link) ?? [];
  return hours || minutes || seconds ? Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds) : null;
}
