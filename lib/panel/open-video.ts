import { createBundle } from '../match/bundle/bundle';
import type { Game } from '../match/game';
import type { Watching } from '../messaging';
import { readHistory } from '../storage/history';
import { readSync, writeSync } from '../storage/syncs';
import { emptySyncMap } from '../sync/sync-map';
import { createTracker, type SyncTracker } from '../sync/tracker';
import { readStrip } from './read-strip';
import { updateVideo, usePanel } from './store';

/** A video whose games are loaded. */
export interface OpenVideo {
  id: string;
  games: Game[];
  sync: SyncTracker;
  /** Ordinals that the viewer has said are the listed game after all. */
  vouchedFor: Set<number>;
  saveSync(): Promise<void>;
}

const MOST_OPEN = 8;

// The browser rejects a request for a file that the extension does not have.
const bundle = createBundle((path) =>
  fetch(`/${path}`)
    .then((response) => (response.ok ? response.blob() : null))
    .catch(() => null),
);
const opened = new Map<string, Promise<OpenVideo | null>>();

async function load(id: string): Promise<OpenVideo | null> {
  const gameIds = await bundle.gameIdsOf(id);
  const games = (await Promise.all(gameIds.map(bundle.game))).filter((game) => game !== null);
  if (gameIds.length === 0 || games.length < gameIds.length) {
    updateVideo(id, { availability: gameIds.length === 0 ? 'unknown' : 'unbundled' });
    return null;
  }
  // Storage that cannot be read must not cost the viewer the click.
  const [map, cards] = await Promise.all([readSync(id).catch(emptySyncMap), readHistory(id).catch(() => [])]);
  const sync = createTracker(map);
  updateVideo(id, {
    availability: 'ready',
    games,
    cards: cards.filter((card) => gameIds.includes(card.gameId)),
  });
  return {
    id,
    games,
    sync,
    vouchedFor: new Set(),
    saveSync: () => writeSync(id, sync.map()).catch(() => {}),
  };
}

function forgetOldest(): void {
  const [oldest] = opened.keys();
  opened.delete(oldest!);
  usePanel.setState(({ videos }) => ({
    videos: Object.fromEntries(Object.entries(videos).filter(([id]) => id !== oldest)),
  }));
}

/** Loads a video's games, sync and cards once. Null when there is no game for it; the store says why. */
export function openVideo(id: string): Promise<OpenVideo | null> {
  const video = opened.get(id) ?? load(id).catch(() => (updateVideo(id, { availability: 'broken' }), null));
  opened.delete(id);
  opened.set(id, video);
  if (opened.size > MOST_OPEN) forgetOldest();
  return video;
}

/** Teaches the video's sync what one look at the player showed. */
export async function observe(video: OpenVideo, view: Watching): Promise<void> {
  const reading = view.strip && (await readStrip(view.strip));
  if (reading) video.sync.observe(view.time, reading);
}

export const gameNumbered = (video: OpenVideo, ordinal: number): Game | undefined =>
  video.games[ordinal - 1] ?? (video.vouchedFor.has(ordinal) ? video.games.at(-1) : undefined);
