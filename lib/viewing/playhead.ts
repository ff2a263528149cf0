import type { Card } from '../storage/card';
import type { Watching } from '../youtube/protocol';
import type { Cards } from './cards';
import { createFollower, playsOnRecord, type Glance } from './follow-along';
import type { Ports } from './ports';
import type { Screen } from './screen/screen';
import { isRead, noticeOf, playingGame, rewatchedCard } from './shown';
import { IDLE, type ViewingState, type ViewingStore } from './state';
import type { Video } from './video';

/** A step that playback cannot account for, even at four times the speed, is a seek. */
const PLAYBACK = { back: 1, forward: 3, fastest: 4 };
const SAVE_EVERY_LOOKS = 10;
/** While rewatching, the viewer may skip back a little further. */
const REWATCH_SLACK = 10;
/** A frame this long after a card's moment still shows that moment. */
const SAME_SCENE = 3;

/** Keeps a viewing in step with its player. */
export interface Playhead {
  /** Moves the playhead to where a look found it, unless a later look has been seen. */
  move(view: Watching): void;
  /** The same, and reads the clock there and follows along. */
  see(view: Watching): Promise<void>;
}

interface Parts {
  ports: Ports;
  store: ViewingStore;
  video: Video;
  cards: Cards;
  screen(): Promise<Screen>;
  /** The frame that is on screen now. */
  capture(): Promise<string | null>;
  /** Ends the request under way. */
  rest(): void;
  /** Answers the picture of now, as a click would. */
  explainAgain(): void;
}

function selectionAt(state: ViewingState, time: number, hasJumped: boolean): ViewingState['selection'] {
  const { selection } = state;
  const card = rewatchedCard(state);
  if (card && time >= selection!.rewatchFrom! - REWATCH_SLACK && time < card.videoTime) return selection;
  return hasJumped ? null : card ? { cardId: card.id } : selection;
}

/** The viewer is busy with the card on view. */
const isEngaged = (state: ViewingState): boolean =>
  !!rewatchedCard(state) || !!state.draft?.text || state.jobs.some(({ status }) => status === 'writing');

export function createPlayhead({
  ports,
  store,
  video,
  cards,
  screen,
  capture,
  rest,
  explainAgain,
}: Parts): Playhead {
  const follower = createFollower();
  let last: Watching | undefined;
  let isNewRun = false;
  let looks = 0;
  /** An older card that playback has just passed. Follow along makes no second one for its play, but tells this again. */
  let passed: Card | undefined;

  function move(view: Watching): void {
    if (last && view.seenAt < last.seenAt) return;
    const state = store.getState();
    const elapsed = last ? (view.seenAt - last.seenAt) / 1000 : 0;
    last = view;
    if (state.phase.kind === 'seeking') return void (isNewRun = true);
    const step = view.time - state.time;
    const hasJumped = step < -PLAYBACK.back || step > PLAYBACK.forward + PLAYBACK.fastest * elapsed;
    isNewRun ||= hasJumped;
    const isJustPassed = ({ videoTime }: Card): boolean => videoTime > state.time && videoTime <= view.time;
    passed = hasJumped ? undefined : (state.cards.findLast(isJustPassed) ?? passed);
    store.setState({
      // Until this frame is read, the last one's clock stands. After a seek it must not.
      ...(hasJumped ? video.spotAt(view.time) : { time: view.time }),
      title: view.title || state.title,
      isAdvert: false,
      selection: selectionAt(state, view.time, hasJumped),
    });
    const { phase } = state;
    const isAboutOneSpot =
      phase.kind === 'finding' ? !phase.busy && phase.reason !== 'unknown' : phase.kind === 'blocked';
    if (hasJumped && isAboutOneSpot) rest();
  }

  async function followAlong(view: Watching, onScreen: Screen): Promise<void> {
    const { followAlong: isOn } = await ports.settings();
    const state = store.getState();
    if (view !== last || !state.location) return;
    if (!isOn) follower.reset();
    const game = playingGame(state)?.game;
    const glance: Glance = {
      time: view.time,
      location: state.location,
      source: game ? playsOnRecord(game) : onScreen.playsUntil(view.time),
      hasJumped: isNewRun,
      paused: view.paused,
      hasEnded: view.time >= (view.duration ?? Infinity) - 1,
    };
    isNewRun = false;
    const isOfThisPart = (card: Card): boolean =>
      !card.screen || state.partAt(card.videoTime) === state.partAt(view.time);
    const due = isOn ? follower.glance(glance, state.cards.filter(isOfThisPart)) : [];
    const isFollowHeld = follower.isHeld(glance);
    if (isFollowHeld !== state.isFollowHeld) store.setState({ isFollowHeld });

    if (isOn && passed) store.setState({ arrival: { cardId: passed.id, isAsked: false } });
    passed = undefined;

    for (const card of due) {
      const isOnScreen =
        state.location.kind === 'live' &&
        Math.abs(state.location.gameSeconds - card.gameSeconds) <= SAME_SCENE;
      const engaged = store.getState();
      // With no card chosen the latest shows, so the one that the viewer is busy with must be named.
      const kept = engaged.selection ?? (engaged.draft?.text ? { cardId: engaged.draft.cardId } : null);
      store.setState({ selection: isEngaged(engaged) && kept ? kept : { cardId: card.id } });
      cards.put(card);
      store.setState({ arrival: { cardId: card.id, isAsked: false } });
      const frame = isOnScreen ? await capture() : null;
      if (frame && cards.find(card.id)) cards.put({ ...card, frame });
    }
  }

  async function see(view: Watching): Promise<void> {
    move(view);
    if (store.getState().availability === 'broken') return;
    await video.open();
    if (view !== last || !isRead(store.getState()) || store.getState().phase.kind === 'seeking') return;
    await video.observe(view);
    await video.gameAt(view.time);
    if (view !== last) return;
    video.relocate();
    if (!view.paused && ++looks % SAVE_EVERY_LOOKS === 0) void video.saveSync();
    const state = store.getState();
    // A notice that has lapsed must not come back unasked.
    if (state.phase.kind === 'blocked' && !noticeOf(state)) store.setState({ phase: IDLE });
    const onScreen = await screen();
    const wasAnswered = state.selection !== null;
    const verdict = await onScreen.see(view);
    const { phase } = store.getState();
    // The viewer's last click has turned out to have another answer.
    if (verdict === 'refuted' ? wasAnswered : verdict === 'picked' && phase.kind === 'finding' && !phase.busy)
      explainAgain();
    await followAlong(view, onScreen);
  }

  return { move, see };
}
