import { placeGame, type Placement, type Position, type VideoLinks } from '../sources/placement';
import type { Game } from '../match/game';
import type { Watching } from '../messaging';
import { readHistory } from '../storage/history';
import { openLinks, readLinks } from '../storage/links';
import { readSync, writeSync } from '../storage/syncs';
import { runOfClockAt } from '../sync/games';
import { emptySyncMap } from '../sync/sync-map';
import { createTracker, type SyncTracker } from '../sync/tracker';
import { bundle, loadLocalGame } from './local-games';
import { readStrip } from './read-strip';
import { updateVideo, usePanel, videoState } from './store';

/** What is known of a video without the network. */
export interface OpenVideo {
  id: string;
  links: VideoLinks;
  sync: SyncTracker;
  /** Games that were not on this machine when last sought. */
  absent: Set<string>;
  saveSync(): Promise<void>;
}

const MOST_OPEN = 8;

const opened = new Map<string, Promise<OpenVideo | null>>();

export const isLinked = ({ links }: OpenVideo): boolean => links.listed.length + links.chosen.length > 0;

/** The catalogue is preferred, unless the wiki has since listed more of a video's games. */
const withData = (games: VideoLinks['listed']): number => games.filter(({ gameId }) => gameId).length;

async function load(id: string): Promise<OpenVideo> {
  // Storage that cannot be read must not cost the viewer the click.
  const [catalogued, { listed, chosen }, map, cards] = await Promise.all([
    bundle.catalogue.gamesInVideo(id),
    readLinks(id).catch(openLinks),
    readSync(id).catch(emptySyncMap),
    readHistory(id).catch(() => []),
  ]);
  const sync = createTracker(map);
  const video = {
    id,
    links: {
      listed: withData(listed) > withData(catalogued) || catalogued.length === 0 ? listed : catalogued,
      chosen,
    },
    sync,
    absent: new Set<string>(),
    saveSync: () => writeSync(id, sync.map()).catch(() => {}),
  };
  updateVideo(id, { availability: isLinked(video) ? 'ready' : 'unknown', cards });
  return video;
}

function forgetOldest(): void {
  const [oldest] = opened.keys();
  opened.delete(oldest!);
  usePanel.setState(({ videos }) => ({
    videos: Object.fromEntries(Object.entries(videos).filter(([id]) => id !== oldest)),
  }));
}

/** Loads a video's links, sync and cards once. Null when the bundle cannot be read. */
export function openVideo(id: string): Promise<OpenVideo | null> {
  const video = opened.get(id) ?? load(id).catch(() => (updateVideo(id, { availability: 'broken' }), null));
  opened.delete(id);
  opened.set(id, video);
  if (opened.size > MOST_OPEN) forgetOldest();
  return video;
}

/** Teaches the video's sync what one look at the player showed. */
export async function observe(
  video: OpenVideo,
  view: Watching,
  pending = view.strip && readStrip(view.strip),
): Promise<void> {
  const reading = await pending;
  if (reading) video.sync.observe(view.time, reading);
}

export function positionIn({ sync }: OpenVideo, time: number): Position {
  const location = sync.locate(time);
  // In a break this is the last clock seen, which must stay with its own game and never meet the next one's data.
  return {
    time,
    gameSeconds: 'gameSeconds' in location ? location.gameSeconds : null,
    runAt: runOfClockAt(sync.map()),
  };
}

export const placementAt = (video: OpenVideo, time: number): Placement =>
  placeGame(video.links, positionIn(video, time));

export async function preloadGame(video: OpenVideo, time: number): Promise<void> {
  const placement = placementAt(video, time);
  if ('gameId' in placement && placement.gameId) await loadLocalGame(video.id, placement.gameId);
}

/** Points the panel at the game that plays at a video time, and gives it if it is on this machine. */
export async function followGame(video: OpenVideo, time: number): Promise<Game | null> {
  const placement = placementAt(video, time);
  const gameId = 'gameId' in placement ? placement.gameId : null;
  const game = gameId && !video.absent.has(gameId) ? await loadLocalGame(video.id, gameId) : null;
  if (gameId && !game) video.absent.add(gameId);
  if (videoState(video.id).playing !== gameId) updateVideo(video.id, { playing: gameId });
  return game;
}
