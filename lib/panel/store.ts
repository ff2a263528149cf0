import { create } from 'zustand';
import type { Game } from '../match/game';
import type { Watching } from '../messaging';
import type { GameSource } from '../storage/games';
import type { Card } from '../storage/history';
import type { Location, UnknownCause } from '../sync/location';
import type { Finder } from './finder-state';

/** Why the last click has no card, or not yet. */
export type Hitch =
  | { kind: 'reading' | 'advert' | 'draft' | 'over' | 'unrecorded' | 'broken' }
  /** It keeps the click, to answer it once the viewer has helped. `guess` is the clock by the wiki's start link. */
  | { kind: 'no-clock'; cause: UnknownCause | 'break'; view: Watching; guess?: number };

/** A model at work on one answer, or how that work ended. */
export interface Writing {
  cardId: string;
  question: string | null;
  author: string;
  status: 'writing' | 'stopped' | 'failed';
  progress: number | null;
  error?: unknown;
}

/** What the panel shows of one video. Each has its own, so an answer stays with its video when tabs change. */
export interface VideoState {
  /** `unknown` is linked to no game yet. */
  availability: 'loading' | 'ready' | 'unknown' | 'broken';
  /** Those of its games that have been loaded, where each came from, and the id of the one at the playhead. */
  games: Game[];
  sources: Record<string, GameSource | 'bundle'>;
  playing: string | null;
  /** How fetching the timeline of a game that has only its record is going. */
  completion: 'fetching' | 'failed' | null;
  finder: Finder | null;
  cards: Card[];
  selectedId: string | null;
  /** A card's own link seeks back to before it. That card stays on view from this video time on. */
  revisit: { cardId: string; from: number } | null;
  hitch: Hitch | null;
  writing: Writing | null;
}

export interface PanelState {
  tabId: number | null;
  page: 'loading' | 'watching' | 'advert' | 'no-video' | 'unreachable';
  videoId: string | null;
  videoTime: number;
  location: Location | null;
  videos: Record<string, VideoState>;
  /** The last attempt to store cards failed. */
  unsaved: boolean;
}

export const NEW_VIDEO: VideoState = {
  ...{
    availability: 'loading',
    games: [],
    sources: {},
    playing: null,
    completion: null,
    finder: null,
    cards: [],
  },
  ...{ selectedId: null, revisit: null, hitch: null, writing: null },
};

export const usePanel = create<PanelState>(() => ({
  ...{ tabId: null, page: 'loading', videoId: null, videoTime: 0 },
  ...{ location: null, videos: {}, unsaved: false },
}));

export const videoState = (videoId: string): VideoState => usePanel.getState().videos[videoId] ?? NEW_VIDEO;

export function updateVideo(videoId: string, change: Partial<VideoState>): void {
  usePanel.setState(({ videos }) => ({
    videos: { ...videos, [videoId]: { ...videoState(videoId), ...change } },
  }));
}

export const playingGame = (video?: VideoState): Game | undefined =>
  video?.games.find(({ id }) => id === video.playing);

/** The playhead is sampled a little after a click, and a seek can land a little short. */
const PLAYHEAD_SLACK = 1;
const CLOCK_SLACK = 5;

/**
 * The cards of this game that the viewer has reached, in video order. Later ones would spoil after a seek back. The clock
 * counts as well as the playhead, since adverts stitched into the video can shift it between visits.
 */
export function cardsUpTo(
  { cards, revisit, playing }: VideoState,
  { videoTime, location }: PanelState,
): Card[] {
  const clock = location?.kind === 'live' ? location.gameSeconds : Infinity;
  const isReached = (card: Card): boolean =>
    card.id === revisit?.cardId
      ? revisit.from <= videoTime + PLAYHEAD_SLACK
      : card.videoTime <= videoTime + PLAYHEAD_SLACK && card.gameSeconds <= clock + CLOCK_SLACK;
  return cards
    .filter((card) => card.gameId === playing && isReached(card))
    .sort((a, b) => a.videoTime - b.videoTime);
}
