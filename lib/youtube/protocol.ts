export const MAX_TITLE_LENGTH = 200;

/** The parts of a frame that are read, at the stream's own resolution. */
export interface ClockStrip {
  /** A PNG data URL of `clockRegionOf(frameWidth, frameHeight)`. */
  image: string;
  /** A JPEG data URL of `scoreboardRegionOf(frameWidth, frameHeight)`. */
  bar: string;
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
  /** The picture for `time` has yet to arrive, as in the middle of a seek. */
  isLoading: boolean;
  /** When the player was looked at, in epoch milliseconds. A click can reach the panel after later looks have. */
  seenAt: number;
  /** A JPEG data URL. Null when not asked for, refused by the browser, blank or loading. */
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
  dismissLabel: string;
  /** New words for the last caption, which stays away if the viewer has dismissed it. */
  isUpdate: boolean;
}

/** The name of a port from the panel, as JSON. The video is quiet for as long as that port is open. */
export interface Hush {
  videoId: string;
  pause: boolean;
}

/** What the panel and the background ask of a YouTube tab. */
export type ToPage =
  /** Answered with a `PlayerView`. */
  | { type: 'look'; frame: boolean; strip: boolean }
  /** Ignored unless the tab still shows that video. Answered with whether it moved. */
  | { type: 'seek'; videoId: string; time: number }
  | { type: 'caption'; caption: Caption };
