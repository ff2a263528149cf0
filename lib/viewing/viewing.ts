import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Card } from '../storage/card';
import type { Removal } from '../storage/removals';
import type { EventStamp } from '../story/statement';
import type { PlayerView, Watching } from '../youtube/protocol';
import { createCards } from './cards';
import { completeGame } from './complete-game';
import { answer, explain, takeClock } from './explain';
import type { Landing } from './land';
import { createPlayhead } from './playhead';
import type { Ports } from './ports';
import type { Request } from './request';
import type { Screen } from './screen/screen';
import { firstState, IDLE, type Step, type ViewingState } from './state';
import { createVideo } from './video';
import { createWriter, type Writer } from './writer';

export type VideoView = Extract<PlayerView, { videoId: string }>;

/** The one owner of a video in a tab: its games, its clock map, its cards and the request under way. */
export interface Viewing {
  tabId: number;
  videoId: string;
  /** Views only read it. */
  store: Pick<StoreApi<ViewingState>, 'getState' | 'getInitialState' | 'subscribe'>;
  /** Takes a routine look at the player. */
  see(view: VideoView): Promise<void>;
  /** What the player shows now, or null if that is something else. */
  look(): Promise<Watching | null>;

  /** Answers a click. */
  explain(view: VideoView): Promise<void>;
  /** Takes the clock typed for a frame, and explains that frame. `isMending` calls the last typed time a mistake. */
  typeClock(view: Watching, gameSeconds: number, isMending: boolean): Promise<void>;
  /** Takes the estimated clock for the true one. */
  confirmClock(): Promise<void>;

  /** Opens the finder, if it is not open, and takes a step in it. */
  find(step?: Step, afresh?: boolean): Promise<void>;
  describeFrame(): Promise<void>;
  /** Puts away the finder's problem, such as its request for consent. */
  dismissProblem(): void;
  /** Ends whatever is under way, but a model's writing. */
  rest(): void;
  completeGame(): Promise<void>;

  select(cardId: string): void;
  rewatch(card: Card, event: EventStamp): Promise<Landing['kind'] | undefined>;
  markdownOf(cards: Card[]): Promise<string | undefined>;
  /** Deletes one card, or all. */
  deleteCards(cardId?: string): void;
  draft(cardId: string, text: string): void;
  ask: Writer['ask'];
  stopWriting: Writer['stop'];

  /** Lets go of what the viewer has deleted from storage. */
  forget(removal: Removal): void;
  close(): void;
}

export function createViewing(tabId: number, videoId: string, ports: Ports): Viewing {
  const store = createStore(firstState);
  const video = createVideo(videoId, ports, store);
  const cards = createCards(videoId, ports, store);
  const writer = createWriter(ports, store, cards);
  const capture = async (): Promise<string | null> => (await look({ frame: true }))?.frame ?? null;
  const playhead = createPlayhead({ ports, store, video, cards, screen, capture, rest, explainAgain });
  let underWay = new AbortController();
  let loadedScreen: Promise<Screen> | undefined;

  // Its code stays off the path to the first card.
  function screen(): Promise<Screen> {
    return (loadedScreen ??= ports
      .whenIdle()
      .then(() => import('./screen/screen'))
      .then(({ createScreen }) => createScreen(ports, store, video, cards)));
  }

  function explainAgain(): void {
    void look({ frame: true }).then((view) => view && click(view), ports.report);
  }

  async function look({ frame }: { frame: boolean }): Promise<Watching | null> {
    const view = await ports.look(tabId, { frame, strip: true });
    return view.status === 'watching' && view.videoId === videoId ? view : null;
  }

  function rest(): void {
    underWay.abort();
    store.setState({ phase: IDLE });
  }

  /** Runs a request in place of the one under way. */
  async function run<Result>(work: (request: Request) => Promise<Result>): Promise<Result | undefined> {
    underWay.abort();
    const { signal } = (underWay = new AbortController());
    // These two phases last only as long as their request.
    if (['reading', 'seeking'].includes(store.getState().phase.kind)) store.setState({ phase: IDLE });
    async function unlessOvertaken<Value>(step: () => Promise<Value>): Promise<Value> {
      signal.throwIfAborted();
      const value = await step();
      signal.throwIfAborted();
      return value;
    }
    try {
      return await work({
        signal,
        ports,
        video,
        cards,
        writer,
        screen,
        state: store.getState,
        set: (change) => (signal.throwIfAborted(), store.setState(change)),
        look: async (wanted) => {
          const view = await unlessOvertaken(() => look(wanted));
          if (view) playhead.move(view);
          return view;
        },
        seek: (time) => unlessOvertaken(() => ports.seek(tabId, videoId, time)),
        wait: (milliseconds) => unlessOvertaken(() => ports.wait(milliseconds)),
      });
    } catch (error) {
      if (signal.aborted) return undefined;
      underWay.abort();
      store.setState({ phase: { kind: 'blocked', obstacle: { kind: 'broken' }, click: null } });
      ports.report(error);
    }
  }

  /** Runs a request that may end in a card, after which its game is worth completing. */
  async function runToCard(work: (request: Request) => Promise<void>): Promise<void> {
    await run(work);
    if (store.getState().phase.kind === 'idle') void completeGame(ports, store, video).catch(ports.report);
  }

  async function click(view: VideoView): Promise<void> {
    if (view.status === 'advert') {
      underWay.abort();
      writer.stop();
      return store.setState({
        isAdvert: true,
        phase: { kind: 'blocked', obstacle: { kind: 'advert' }, click: null },
      });
    }
    if (store.getState().phase.kind === 'seeking') rest();
    playhead.move(view);
    const { phase } = store.getState();
    // Starting over would only send the same question again.
    if (phase.kind === 'finding' && phase.busy) return store.setState({ phase: { ...phase, click: view } });
    await runToCard((request) => explain(request, view));
  }

  return {
    tabId,
    videoId,
    store,
    rest,
    explain: click,
    ask: writer.ask,
    stopWriting: writer.stop,
    look: () => look({ frame: true }),
    see: async (view) => (view.status === 'advert' ? store.setState({ isAdvert: true }) : playhead.see(view)),
    completeGame: () => completeGame(ports, store, video),

    typeClock: (view, gameSeconds, isMending) =>
      runToCard(async (request) => {
        await takeClock(request, view, gameSeconds, isMending);
        await answer(request, view);
      }),
    confirmClock: () =>
      runToCard(async (request) => {
        const isAnswerDue = request.state().phase.kind === 'blocked';
        const view = await request.look({ frame: true });
        const location = view && video.sync().locate(view.time);
        if (!view || location?.kind !== 'live') return;
        await takeClock(request, view, location.gameSeconds, false);
        if (isAnswerDue) await answer(request, view);
      }),

    find: (step, afresh = false) =>
      runToCard(async (request) => {
        const { openOnRequest, takeStep } = await import('./choose-game');
        const isOpen = request.state().phase.kind === 'finding' || (await openOnRequest(request));
        const waiting = isOpen && step && (await takeStep(request, step, afresh));
        if (waiting) await answer(request, waiting);
      }),
    describeFrame: () => run(async (request) => (await import('./describe-frame')).describeFrame(request)),
    dismissProblem: () =>
      store.setState(({ phase }) => (phase.kind === 'finding' ? { phase: { ...phase, problem: null } } : {})),

    select(cardId) {
      rest();
      if (cardId !== store.getState().selection?.cardId) store.setState({ selection: { cardId } });
    },
    rewatch: (card, event) =>
      run(async (request) => (await import('./time-links')).rewatch(request, card, event)),
    markdownOf: (chosen) =>
      run(async (request) => (await import('./time-links')).markdownOf(request, videoId, chosen)),
    deleteCards(cardId) {
      const isMeant = (id: string): boolean => id === (cardId ?? id);
      cards.remove(({ id }) => isMeant(id));
      writer.stop((job) => isMeant(job.cardId));
    },
    draft: (cardId, text) => store.setState({ draft: { cardId, text } }),

    forget(removal) {
      if (removal.kind === 'game') {
        store.setState(({ games }) => ({ games: games.filter(({ game }) => game.id !== removal.gameId) }));
      } else if ((removal.videoId ?? videoId) === videoId) {
        store.setState({ cards: [], draft: null });
        writer.stop();
      }
    },
    close() {
      rest();
      writer.stop();
    },
  };
}
