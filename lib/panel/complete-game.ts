import type { Game } from '../match/game';
import { fetchGame } from './obtain-game';
import { learnNames } from './patch-names';
import { updateVideo, videoState } from './store';

/** After a click, fetches what its game lacks: a record's timeline, or names that could not be had before. */
export async function completeGame(videoId: string, game: Game): Promise<void> {
  if (game.detail === 'timeline') return learnNames(game.patch, true);
  if (videoState(videoId).completion === 'fetching') return;
  updateVideo(videoId, { completion: 'fetching' });
  const completion = await fetchGame(videoId, game.id).then(
    () => null,
    () => 'failed' as const,
  );
  updateVideo(videoId, { completion });
}
