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
  /** Present only while the page is in fullscreen, where a caption stands in for the panel. */
  fullscreen?: true;
  /** A JPEG data URL. Null when not asked for, refused by the browser, blank, or in the middle of a seek. */
  frame: string | null;
  strip: ClockStrip | null;
}

export type PlayerView =
  | Watching
  | { status: 'advert'; videoId: string; fullscreen?: true }
  | { status: 'no-video' }
  /** No content script answered: another site, or a page opened before the extension was installed. */
  | { status: 'unreachable' };

/** Text to show over the video, if it is in fullscreen and has reached `time`. */
export interface Caption {
  videoId: string;
  time: number;
  headline: string;
  text: string;
  /** A BCP 47 tag. */
  language: string;
  /** New words for the last caption, which stays away if the viewer has dismissed it. */
  isUpdate: boolean;
}

/** What the panel and the background ask of a YouTube tab. */
export type ToPage =
  /** Answered with a `PlayerView`. */
  | { type: 'look'; frame: boolean; strip: boolean }
  /** Ignored unless the tab still shows that video. Answered with whether it moved. */
  | { type: 'seek'; videoId: string; time: number }
  | { type: 'caption'; caption: Caption };

/** What the player's button tells the background, and any open panel. */
export interface ExplainMessage {
  type: 'explain';
  id: string;
  view: PlayerView;
}

/** One click or shortcut, waiting for the panel of its window. */
export interface ExplainRequest {
  id: string;
  tabId: number;
  view: PlayerView;
}

/** In the browser's side panel, or in a window or tab of its own. */
export type PanelPlace = 'side' | 'detached';

/** From the background to every panel: that of this window answers true, and claims its request. */
export interface RequestWaitingMessage {
  type: 'request-waiting';
  windowId: number;
  /** Whether a detached panel should come to the front. */
  raise: boolean;
}

/** From a panel to the background. Answered with the window's `ExplainRequest`, once, and then with null. */
export interface ClaimRequestMessage {
  type: 'claim-request';
  windowId: number;
  place: PanelPlace;
  /** The ids of requests that it has already, which need not be sent again. */
  heard: string[];
}

/** From the popup to the background, having asked for the side panel. Answered with true. */
export interface EnsurePanelMessage {
  type: 'ensure-panel';
  windowId: number;
  isOpening: boolean;
}
