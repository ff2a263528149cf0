import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Card } from '../storage/card';
import type { Settings } from '../storage/settings';
import { reachedCards } from '../viewing/shown';
import type { Viewing } from '../viewing/viewing';
import type { Language } from '../wording/language';
import type { Hush } from '../youtube/protocol';
import { factLines, takeLines, type Line } from './script';

/** Seconds of video after which a card that nobody asked for is no longer worth hearing. */
const STALE_AFTER = 20;

export interface SpeechPorts {
  hasVoice(language: string): Promise<boolean>;
  /** Resolves once the line has been said, or `signal` has cut it short. */
  speak(line: Line, rate: number, signal: AbortSignal): Promise<void>;
  /** Quietens a tab's video until `signal`. A seek or an advert calls `onInterrupted`. */
  hush(tabId: number, hush: Hush, signal: AbortSignal, onInterrupted: () => void): void;
  settings(): Settings;
  language(): Language;
}

export interface SpeechState {
  /** The id of the card being read. */
  reading: string | null;
  /** Why the last card was not read, or not all of it. */
  problem: { kind: 'noVoice'; language: string } | { kind: 'failed' } | null;
}

/** Reads cards aloud, one at a time. */
export interface Commentator {
  store: Pick<StoreApi<SpeechState>, 'getState' | 'getInitialState' | 'subscribe'>;
  /** A card that the viewer asked for cuts in. Any other waits its turn, and gives that up to a newer one. */
  read(viewing: Viewing, cardId: string, isAsked: boolean): void;
  stop(): void;
}

interface Turn {
  viewing: Viewing;
  cardId: string;
  isAsked: boolean;
  /** The facts were read before the model had finished. */
  isTakeOnly?: true;
}

/** A turn's card, unless it has been deleted or now lies ahead of the picture. */
const cardOf = ({ viewing, cardId }: Turn): Card | undefined =>
  reachedCards(viewing.store.getState()).find(({ id }) => id === cardId);

function isStale(turn: Turn): boolean {
  const { time, isAdvert } = turn.viewing.store.getState();
  return isAdvert || time - (cardOf(turn)?.videoTime ?? -Infinity) > STALE_AFTER;
}

const isTakeDue = ({ viewing, cardId }: Turn): boolean =>
  viewing.store
    .getState()
    .jobs.some((job) => job.cardId === cardId && job.answer.question === null && job.status === 'writing');

export function createCommentator(ports: SpeechPorts): Commentator {
  const store = createStore<SpeechState>(() => ({ reading: null, problem: null }));
  let underWay: AbortController | undefined;
  let waiting: Turn | undefined;
  let stopAwaitingTake: (() => void) | undefined;

  function stop(): void {
    underWay?.abort();
    stopAwaitingTake?.();
    underWay = waiting = undefined;
    store.setState({ reading: null, problem: null });
  }

  function awaitTake(turn: Turn): void {
    stopAwaitingTake = turn.viewing.store.subscribe(() => {
      if (isTakeDue(turn)) return;
      stopAwaitingTake!();
      offer({ ...turn, isAsked: false, isTakeOnly: true });
    });
  }

  /** The take is looked for last, so that one which is finished meanwhile is read too. */
  function* linesOf(turn: Turn): Generator<Line> {
    const [settings, language] = [ports.settings(), ports.language()];
    const card = cardOf(turn);
    if (card && !turn.isTakeOnly) yield* factLines(card, turn.viewing.store.getState(), settings, language);
    const now = cardOf(turn);
    if (isTakeDue(turn)) awaitTake(turn);
    else if (now) yield* takeLines(now, settings, language);
  }

  async function perform(turn: Turn, signal: AbortSignal): Promise<void> {
    const { tabId, videoId } = turn.viewing;
    let isHushed = false;
    for (const line of linesOf(turn)) {
      const hasVoice = await ports.hasVoice(line.language);
      if (signal.aborted || !cardOf(turn) || (waiting && isStale(turn))) return;
      if (!hasVoice) return store.setState({ problem: { kind: 'noVoice', language: line.language } });
      const { pauseWhileSpeaking: pause, speechRate } = ports.settings();
      if (!isHushed) ports.hush(tabId, { videoId, pause }, signal, stop);
      isHushed = true;
      await ports.speak(line, speechRate, signal);
      if (signal.aborted) return;
    }
  }

  async function start(turn: Turn): Promise<void> {
    stop();
    const controller = (underWay = new AbortController());
    store.setState({ reading: turn.cardId });
    await perform(turn, controller.signal).catch(() => store.setState({ problem: { kind: 'failed' } }));
    if (controller.signal.aborted) return;
    controller.abort();
    const next = waiting;
    underWay = waiting = undefined;
    if (next && !isStale(next)) return start(next);
    store.setState({ reading: null });
  }

  function offer(turn: Turn): void {
    if (turn.isAsked) void start(turn);
    else if (underWay) waiting = turn;
    else if (!isStale(turn)) void start(turn);
  }

  return { store, stop, read: (viewing, cardId, isAsked) => offer({ viewing, cardId, isAsked }) };
}
