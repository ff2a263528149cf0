import type { Ports } from './ports';
import { playingGame } from './shown';
import type { ViewingStore } from './state';
import type { Video } from './video';

/** Fetches what the playing game lacks: a record's timeline, or names that could not be had before. */
export async function completeGame(ports: Ports, store: ViewingStore, video: Video): Promise<void> {
  const state = store.getState();
  const held = playingGame(state);
  if (!held) return;
  const { game, origin } = held;
  if (game.detail === 'timeline') {
    const names = origin === 'bundle' || game.shop ? null : await ports.namesOf(game.patch);
    const isStillHeld = store.getState().games.includes(held);
    if (names && isStillHeld) await video.hold({ game: { ...game, shop: names.items }, origin }, null);
    return;
  }
  if (!(await ports.settings()).lookUps || store.getState().completion === 'fetching') return;
  store.setState({ completion: 'fetching' });
  const listing = 'listing' in state.placement ? state.placement.listing : null;
  const found = await ports.remote.game({ gameId: game.id, listing }).catch(() => null);
  if (found) await video.hold(found, listing);
  store.setState({ completion: found ? null : 'failed' });
}
