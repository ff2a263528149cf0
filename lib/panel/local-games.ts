import { createBundle } from '../sources/bundle/bundle';
import type { Game } from '../match/game';
import { readGame, type GameSource } from '../storage/games';
import { updateVideo, videoState } from './store';

// The browser rejects a request for a file that the extension does not have.
export const bundle = createBundle((path) =>
  fetch(`/${path}`)
    .then((response) => (response.ok ? response.blob() : null))
    .catch(() => null),
);

export interface HeldGame {
  game: Game;
  source: GameSource | 'bundle';
}

/** Makes a game available to a video's cards, in place of a poorer copy. */
export function holdGame(videoId: string, { game, source }: HeldGame): void {
  const { games, sources } = videoState(videoId);
  updateVideo(videoId, {
    games: [...games.filter(({ id }) => id !== game.id), game],
    sources: { ...sources, [game.id]: source },
  });
}

async function findLocally(gameId: string): Promise<HeldGame | null> {
  const bundled = await bundle.game(gameId);
  const stored = bundled?.detail === 'timeline' ? null : await readGame(gameId).catch(() => null);
  if (!stored) return bundled && { game: bundled, source: 'bundle' };
  await (await import('./patch-names')).learnNames(stored.game.patch, false);
  return stored;
}

/** A game from the bundle or from storage. It never uses the network. */
export async function loadLocalGame(videoId: string, gameId: string): Promise<Game | null> {
  const held = (): Game | undefined => videoState(videoId).games.find(({ id }) => id === gameId);
  const found = held() ? null : await findLocally(gameId);
  if (found && !held()) holdGame(videoId, found);
  return held() ?? null;
}
