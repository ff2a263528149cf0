import type { Offers } from '../sources/titles/offers';
import type { Watching } from '../messaging';
import { updateVideo, videoState } from './store';

/** What a model saw in a frame that has no match data. Nothing in it is checked. */
export interface Description {
  author: string;
  sentences: string[];
  status: 'writing' | 'done' | 'blind' | 'failed';
  error?: unknown;
}

/** The search for a video's game, from a click that has none until the viewer has one or gives up. */
export interface Finder {
  /** `unsure`: the video is known but this part is not. `no-data`: the game is known but not its timeline. */
  reason: 'unknown' | 'unsure' | 'wrong' | 'fetching' | 'no-data';
  /** The click, kept so that it gets its answer. */
  view: Watching;
  busy: 'video' | 'search' | 'game' | 'files' | null;
  problem: { error: unknown; retry?: () => Promise<unknown> } | null;
  /** Null until two teams have been named. `number` is the game that the title or search asked for. */
  offers: (Offers & { number: number | null }) | null;
  description: Description | null;
}

export function openFinder(reason: Finder['reason'], view: Watching): void {
  const finder = { reason, view, busy: null, problem: null, offers: null, description: null };
  updateVideo(view.videoId, { finder, hitch: null });
}

export const closeFinder = (videoId: string): void => updateVideo(videoId, { finder: null });

/** Changes the finder of one click. Work that outlives it, by a later click or a choice, changes nothing. */
export function updateFinder(view: Watching, change: Partial<Finder>): void {
  const { finder } = videoState(view.videoId);
  if (finder?.view === view) updateVideo(view.videoId, { finder: { ...finder, ...change } });
}

export function finderOf(view: Watching): Finder | null {
  const { finder } = videoState(view.videoId);
  return finder?.view === view ? finder : null;
}
