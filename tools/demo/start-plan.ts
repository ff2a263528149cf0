import { videoIdInLink } from '../../lib/youtube/links';

export type StartPlan =
  { kind: 'demo' } | { kind: 'headless-demo' } | { kind: 'youtube'; url: string } | { kind: 'help' };

export const USAGE = `npm start                    open a browser on the demo; with no display, print two cards
npm start -- <YouTube link>  open that video on YouTube itself`;

export const hasDisplay = (platform: NodeJS.Platform, env: NodeJS.ProcessEnv): boolean =>
  platform === 'darwin' || platform === 'win32' || Boolean(env.DISPLAY || env.WAYLAND_DISPLAY);

function youTubeUrl(link: string): string {
  if (!videoIdInLink(link)) throw new Error(`"${link}" is not a link to a YouTube video.\n${USAGE}`);
  // Not rebuilt from the id, which would lose the start time.
  return `https://${link.trim().replace(/^https?:\/\//i, '')}`;
}

/** What `npm start` should do with its arguments. */
export function planStart(args: string[], canShowWindow: boolean): StartPlan {
  const [link, ...rest] = args;
  if (link === undefined) return { kind: canShowWindow ? 'demo' : 'headless-demo' };
  if (link === '--help' || link === '-h') return { kind: 'help' };
  if (rest.length > 0) throw new Error(`Expected one link at most.\n${USAGE}`);
  const url = youTubeUrl(link);
  if (!canShowWindow)
    throw new Error('Watching on YouTube needs a display. Leave out the link to run the demo.');
  return { kind: 'youtube', url };
}
