/** What the stand-in page offers to tests and the demo, as `window.standIn`. */
export interface StandInPage {
  /** Settles once the page shows what its address names, with the first frame decoded. */
  ready: Promise<void>;
  /** Moves to a path without loading a page, with YouTube's events. */
  navigate(path: string): Promise<void>;
  /** Settles once the frame at that video time can be drawn. */
  seek(time: number): Promise<void>;
  play(): Promise<void>;
  pause(): void;
  /** Plays an advert in the same video element, stopped at 0:04. */
  startAdvert(): Promise<void>;
  endAdvert(): Promise<void>;
  /** Leaves the watch page for the home page, with the video carrying on in a corner. */
  openMiniplayer(): Promise<void>;
  /** Builds the control bar, in place of any there is. */
  buildControls(): void;
}

declare global {
  interface Window {
    standIn: StandInPage;
  }
}

export interface PageOptions {
  /** Video time, in seconds. */
  time?: number;
  autoplay?: boolean;
  /** The control bar before YouTube's redesign, or after it (the default). */
  layout?: 'classic' | 'modern';
  /** With `'late'` there are no controls until `buildControls` is called. */
  controls?: 'late';
}

export const STAND_IN_HOST = 'www.youtube.com';
export const OTHER_ORIGIN_HOST = 'media.stand-in.test';

export function watchPath(videoId: string, { time, autoplay, layout, controls }: PageOptions = {}): string {
  const query = Object.entries({ v: videoId, t: time, autoplay, layout, controls })
    .filter(([, value]) => value)
    .map(([name, value]) => [name, String(value)]);
  return `/watch?${new URLSearchParams(query)}`;
}
