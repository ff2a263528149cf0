import type { Watching } from '../youtube/protocol';
import type { Cards } from './cards';
import type { Ports } from './ports';
import type { Screen } from './screen/screen';
import type { ViewingState } from './state';
import type { Video } from './video';
import type { Writer } from './writer';

/**
 * One thing that the viewer asked of a viewing, with the parts that it may use. The next request aborts its signal, and
 * from then on `set`, `look`, `seek` and `wait` throw, so work that was overtaken changes nothing.
 */
export interface Request {
  signal: AbortSignal;
  ports: Ports;
  video: Video;
  cards: Cards;
  writer: Writer;
  screen(): Promise<Screen>;
  state(): ViewingState;
  set(change: Partial<ViewingState>): void;
  /** Null when the tab shows something else by now. */
  look(wanted: { frame: boolean }): Promise<Watching | null>;
  seek(time: number): Promise<boolean>;
  wait(milliseconds: number): Promise<void>;
}

const LOADING = { every: 100, looks: 80 };

/** Looks again until a seek has ended and its picture is there. It gives up after eight seconds. */
export async function untilLoaded(
  request: Request,
  view: Watching | null,
  frame: boolean,
): Promise<Watching | null> {
  for (let looks = 0; view?.isLoading && looks < LOADING.looks; looks++) {
    await request.wait(LOADING.every);
    view = await request.look({ frame });
  }
  return view;
}
