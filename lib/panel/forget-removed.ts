import type { Removal } from '../storage/removals';
import { stopWriting } from './ask-model';
import { updateVideo, usePanel } from './store';

export function forgetRemoved(removal: Removal): void {
  for (const [videoId, { games }] of Object.entries(usePanel.getState().videos)) {
    updateVideo(
      videoId,
      removal.kind === 'history' ? { cards: [] } : { games: games.filter(({ id }) => id !== removal.gameId) },
    );
  }
  // Its card has gone, so there is nothing left for it to store.
  if (removal.kind === 'history') stopWriting();
}
