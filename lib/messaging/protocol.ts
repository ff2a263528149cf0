export const MAX_TITLE_LENGTH = 200;

/** The frame's clock region, losslessly and at the stream's own resolution. */
export interface ClockStrip {
  /** A PNG data URL of `clockRegionOf(frameWidth, frameHeight)`. */
  image: string;
  frameWidth: number;
  frameHeight: number;
}

export interface Playhead {
  videoId: string;
  /** Video time, in seconds. */
  time: number;
  /** Null until known, and on a live stream. */
  duration: number | null;
  paused: boolean;
}

export interface Watching extends Playhead {
  status: 'watching';
  /** As the page shows it, or '' if unknown. */
  title: string;
  /** A JPEG data URL. Null when not asked for, refused by the browser, blank, or in the middle of a seek. */
  frame: string | null;
  strip: ClockStrip | null;
}

export type PlayerView =
  | Watching
  | { status: 'advert'; videoId: string }
  | { status: 'no-video' }
  /** No content script answered: another site, or a page opened before the extension was installed. */
  | { status: 'unreachable' };

/** What the panel and the background ask of a YouTube tab. */
export type ToPage =
  /** Answered with a `PlayerView`. */
  | { type: 'look'; frame: boolean; strip: boolean }
  /** Ignored unless the tab still shows that video. Answered with whether it moved. */
  | { type: 'seek'; videoId: string; time: number };

/** What the player's button tells the background. */
export interface ExplainMessage {
  type: 'explain';
  view: PlayerView;
}

/** One click or shortcut, waiting for the panel of its window. */
export interface ExplainRequest {
  id: string;
  tabId: number;
  view: PlayerView;
}

/** From the background to every panel: the one in this window should claim its request. */
export interface RequestWaitingMessage {
  type: 'request-waiting';
  windowId: number;
}

/** From a panel to the background. Answered with the window's `ExplainRequest`, once, and then with null. */
export interface ClaimRequestMessage {
  type: 'claim-request';
  windowId: number;
}
