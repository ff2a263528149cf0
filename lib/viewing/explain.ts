import type { Game } from '../match/game';
import type { Card } from '../storage/card';
import { LONGEST_REPLAY } from '../sync/games';
import type { SyncTracker } from '../sync/tracker';
import type { Watching } from '../youtube/protocol';
import { cardOf } from './cards';
import { momentAt } from './moment';
import { untilLoaded, type Request } from './request';
import { noticeOf } from './shown';
import { IDLE, READING, type Obstacle } from './state';

/** While the clock is in doubt and the video plays, look this often, this many times. */
const SETTLING = { every: 200, looks: 25 };
/** A replay, and the hidden clock that may lead into it. */
const LONGEST_LOOK_BACK = 1.5 * LONGEST_REPLAY;

function lastLiveBefore(sync: SyncTracker, videoTime: number): number {
  for (let back = 0; back <= LONGEST_LOOK_BACK; back++) {
    const earlier = sync.locate(videoTime - back);
    if (earlier.kind === 'live') return earlier.gameSeconds;
  }
  return 0;
}

/** Watches a few more frames when one was not enough. It never seeks or pauses. */
async function settleClock(request: Request, click: Watching, isShown: boolean): Promise<void> {
  let latest: Watching | null = click;
  for (let looks = 0; latest && looks < SETTLING.looks; looks++) {
    const location = request.video.sync().locate(click.time);
    const isSettled = location.kind === 'before-game' || (location.kind !== 'unknown' && location.settled);
    if (isSettled || (latest.paused && (latest.strip || looks >= 3))) return;
    if (isShown) request.set({ phase: READING });
    await request.wait(SETTLING.every);
    latest = await request.look({ frame: false });
    if (latest) await request.video.observe(latest);
  }
}

/** A record's card for a click, or why there is none. The scoreboard stands in for a missing clock or timeline. */
async function outcomeOf(request: Request, click: Watching, game: Game): Promise<Card | Obstacle> {
  const { video } = request;
  const spot = video.spotAt(click.time);
  const lastLive = spot.location.kind === 'replay' ? lastLiveBefore(video.sync(), click.time) : 0;
  const moment = momentAt(spot, game, lastLive);
  if (!('kind' in moment)) return cardOf(moment, click, request.state().cards);
  if (moment.kind === 'no-clock') return (await (await request.screen()).cardByScore(click, game)) ?? moment;
  if (moment.kind === 'unrecorded') return (await (await request.screen()).cardFor(click)) ?? moment;
  return moment;
}

function tell(request: Request, click: Watching, outcome: Card | Obstacle): void {
  const { video, cards, writer } = request;
  request.signal.throwIfAborted();
  video.relocate();
  if ('kind' in outcome) {
    writer.stop();
    request.set({ phase: { kind: 'blocked', obstacle: outcome, click } });
  } else {
    // The card from the screen was only for while the record was on its way.
    cards.remove(({ screen, videoTime }) => !!screen && !outcome.screen && videoTime === click.time);
    cards.put(outcome);
    const cardId = outcome.id;
    request.set({ phase: IDLE, selection: { cardId }, arrival: { cardId, isAsked: true } });
    void writer.ask(cardId, null);
  }
  void video.saveSync();
}

/** Answers a click whose frame has been read. A game that is not on this computer is looked for. */
export async function answer(request: Request, click: Watching, mayLookAgain = true): Promise<void> {
  const game = await request.video.gameAt(click.time, true);
  if (!game) {
    const { findGame } = await import('./find-game');
    const waiting = await findGame(request, click);
    return waiting ? answer(request, waiting, mayLookAgain) : undefined;
  }
  tell(request, click, await outcomeOf(request, click, game));
  if (await (await request.screen()).refutes(click)) return answer(request, click, mayLookAgain);
  const state = request.state();
  if (state.phase.kind !== 'blocked' || noticeOf(state)) return;
  // What stood in the way has passed while the video played on, so the picture of now is explained instead.
  const now = mayLookAgain ? await request.look({ frame: true }) : null;
  if (!now) return request.set({ phase: IDLE });
  await request.video.observe(now);
  await answer(request, now, false);
}

/** The main job: from what the player showed at a click, to a card. */
export async function explain(request: Request, clicked: Watching): Promise<void> {
  const { video } = request;
  if (clicked.isLoading) request.set({ phase: READING });
  const click = await untilLoaded(request, clicked, true);
  if (!click || click.isLoading)
    return request.set({ phase: click ? { kind: 'blocked', obstacle: { kind: 'loading' }, click } : IDLE });

  // The likeliest game loads while the clock is read.
  await Promise.all([video.observe(click), video.open().then(() => video.gameAt(click.time))]);
  if (request.state().availability === 'ready') {
    await settleClock(request, click, true);
    return answer(request, click);
  }
  // The frames that settle the clock pass now, however long the look-up takes.
  const { findGame } = await import('./find-game');
  const [waiting] = await Promise.all([findGame(request, click), settleClock(request, click, false)]);
  if (waiting) await answer(request, waiting);
}

/** Takes the clock that the viewer gave for a frame, and drops the cards that were made from another. */
export async function takeClock(
  request: Request,
  view: Watching,
  gameSeconds: number,
  isMending: boolean,
): Promise<void> {
  const { video, cards } = request;
  await video.observe(view);
  if (isMending) (await request.screen()).forget();
  request.signal.throwIfAborted();
  const sync = video.sync();
  const clockAt = (time: number): number => {
    const location = sync.locate(time);
    return 'gameSeconds' in location ? location.gameSeconds : -Infinity;
  };
  const before = new Map(request.state().cards.map((card) => [card, clockAt(card.videoTime)]));
  sync.correct(view.time, gameSeconds, isMending);
  cards.remove((card) => Math.abs(clockAt(card.videoTime) - before.get(card)!) > 2);
  video.relocate();
  void video.saveSync();
}
