import type { Game } from '../match/game';
import { lookAt, type PlayerView, type Watching } from '../messaging';
import { loadSettings, useSettings } from '../storage/settings-store';
import { askModel, stopWriting } from './ask-model';
import { narratorCard, removeCards, saveCard, showCard } from './cards';
import { findMoment } from './find-moment';
import { followGame, isLinked, observe, openVideo, preloadGame, type OpenVideo } from './open-video';
import { readStrip } from './read-strip';
import { updateVideo, usePanel, videoState } from './store';
import { pause, showView } from './watch-player';

/** While the clock is in doubt and the video plays, look this often, this many times. */
const SETTLING = { every: 200, looks: 25 };
/** A correction replaces the cards that were made from the wrong clock just before it. */
const CORRECTS_CARDS_WITHIN = 30;
const CLICK_KEPT_FOR = 180;

let latestClick = 0;

/** Watches a few more frames when one was not enough. It never seeks or pauses. */
async function settleClock(
  video: OpenVideo,
  tabId: number,
  view: Watching,
  isCurrent: () => boolean,
): Promise<void> {
  let latest: PlayerView = view;
  for (let looks = 0; looks < SETTLING.looks && isCurrent(); looks++) {
    const location = video.sync.locate(view.time);
    const isSettled = location.kind === 'before-game' || (location.kind !== 'unknown' && location.settled);
    if (isSettled || (latest.paused && latest.strip) || (latest.paused && looks >= 3)) return;
    updateVideo(video.id, { hitch: { kind: 'reading' } });
    await pause(SETTLING.every);
    latest = await lookAt(tabId, { frame: false, strip: true });
    if (latest.status !== 'watching' || latest.videoId !== video.id) return;
    await observe(video, latest);
  }
}

/** The game of a click. One that is not on this machine is looked for, with code that is loaded only then. */
async function gameOf(video: OpenVideo, view: Watching): Promise<Game | null> {
  video.absent.clear();
  const local = await followGame(video, view.time);
  if (local) return local;
  stopWriting();
  const { findGame } = await import('./find-game');
  return findGame(video, view, async () => answerAgain(await latestView(view)));
}

function complete(videoId: string, game: Game): void {
  const lacksTimeline = game.detail === 'record' && useSettings.getState().settings.lookUps;
  if (lacksTimeline || videoState(videoId).sources[game.id] !== 'bundle')
    void import('./complete-game').then(({ completeGame }) => completeGame(videoId, game));
}

async function answer(video: OpenVideo, view: Watching, click: number): Promise<void> {
  const game = await gameOf(video, view);
  if (!game || click !== latestClick) return;
  updateVideo(video.id, { playing: game.id, finder: null });
  complete(video.id, game);
  const moment = findMoment(video, game, view);
  void video.saveSync();
  usePanel.setState((state) =>
    state.videoId === video.id ? { location: video.sync.locate(state.videoTime) } : state,
  );
  if ('kind' in moment) {
    stopWriting();
    return updateVideo(video.id, { hitch: moment });
  }
  const card = narratorCard(moment, view);
  showCard(video.id, card);
  updateVideo(video.id, { selectedId: card.id, revisit: null, hitch: null });
  void saveCard(video.id, card.id);
  await askModel(video.id, card.id, null);
}

/** The main job: from what a tab's player showed at the click, to a card. */
export async function explain(tabId: number, view: PlayerView): Promise<void> {
  const click = ++latestClick;
  showView(tabId, view);
  if (view.status !== 'watching') {
    stopWriting();
    return view.status === 'advert' ? updateVideo(view.videoId, { hitch: { kind: 'advert' } }) : undefined;
  }
  try {
    const reading = view.strip && readStrip(view.strip);
    const [video] = await Promise.all([openVideo(view.videoId), loadSettings()]);
    if (!video) return stopWriting();
    // The likeliest game loads while the clock is read.
    await Promise.all([observe(video, view, reading), preloadGame(video, view.time)]);
    const settling = settleClock(video, tabId, view, () => click === latestClick);
    // The frames that settle the clock pass now, however long a look-up takes.
    const [hasGame] = await Promise.all([isLinked(video) || gameOf(video, view), settling]);
    if (hasGame && click === latestClick) await answer(video, view, click);
    else if (videoState(video.id).hitch?.kind === 'reading') updateVideo(video.id, { hitch: null });
  } catch (error) {
    updateVideo(view.videoId, { hitch: { kind: 'broken' } });
    throw error;
  }
}

export async function lookAtActiveTab(): Promise<PlayerView> {
  const { tabId } = usePanel.getState();
  return tabId === null ? { status: 'unreachable' } : lookAt(tabId, { frame: true, strip: true });
}

export async function explainActiveTab(): Promise<void> {
  const { tabId } = usePanel.getState();
  if (tabId !== null) await explain(tabId, await lookAtActiveTab());
}

/** A click that had to wait, or a fresh look if the viewer has moved on since. */
export async function latestView(view: Watching): Promise<Watching> {
  const { videoId, videoTime } = usePanel.getState();
  const since = videoTime - view.time;
  if (videoId !== view.videoId || (since > -1 && since < CLICK_KEPT_FOR)) return view;
  const fresh = await lookAtActiveTab();
  return fresh.status === 'watching' && fresh.videoId === view.videoId ? fresh : view;
}

/** Answers a click that had to wait for its game. */
export async function answerAgain(view: Watching): Promise<void> {
  const click = ++latestClick;
  const video = await openVideo(view.videoId);
  if (!video) return;
  await observe(video, view);
  await answer(video, view, click);
}

/** Takes the clock that the viewer typed for a frame, and explains that frame. */
export async function correctClock(view: Watching, gameSeconds: number): Promise<void> {
  const click = ++latestClick;
  const video = await openVideo(view.videoId);
  if (!video) return;
  await observe(video, view);
  video.sync.correct(view.time, gameSeconds);
  void removeCards(video.id, (card) => {
    const apart = card.videoTime - view.time;
    return (
      !card.replay &&
      Math.abs(apart) <= CORRECTS_CARDS_WITHIN &&
      Math.abs(card.gameSeconds - gameSeconds - apart) > 2
    );
  });
  await answer(video, view, click);
}
