import { playsOf } from '../analysis/plays';
import { coverageAt, cutAt } from '../match/cut';
import { lookAt, type Watching } from '../messaging';
import type { Location } from '../sync/location';
import { narratorCard, saveCard, showCard } from './cards';
import type { OpenVideo } from './open-video';
import { playingGame, updateVideo, videoState } from './store';

/** A play has ended once nothing has joined it for `from` seconds. After `until`, it is old news. */
const ENDED = { from: 10, until: 24 };

/** Adds a narrator card when a play has just ended and has none. It never calls a model. */
export async function followAlong(
  video: OpenVideo,
  tabId: number,
  view: Watching,
  location: Location,
): Promise<void> {
  if (view.paused || location.kind !== 'live' || !location.settled) return;
  const { gameSeconds } = location;
  const game = playingGame(videoState(video.id));
  if (!game || coverageAt(game, gameSeconds) !== 'live') return;

  const ends = playsOf(cutAt(game, gameSeconds)).map((play) => Math.floor(play.end / 1000));
  const ended = ends.findLast((end) => gameSeconds - end >= ENDED.from && gameSeconds - end <= ENDED.until);
  if (ended === undefined) return;
  const hasCard = videoState(video.id).cards.some(
    (card) => card.gameId === game.id && card.gameSeconds >= ended && card.gameSeconds - ended <= ENDED.until,
  );
  if (hasCard) return;

  const withFrame = await lookAt(tabId, { frame: true, strip: false });
  const frame = withFrame.status === 'watching' && withFrame.videoId === video.id ? withFrame.frame : null;
  const card = narratorCard({ game, gameSeconds, replay: null }, { ...view, frame });
  showCard(video.id, card);
  if (videoState(video.id).writing?.status !== 'writing')
    updateVideo(video.id, { selectedId: card.id, hitch: null });
  await saveCard(video.id, card.id);
}
