import type { Game } from '../match/game';
import type { NamesOf } from './named-game';
import type { FoundGame, GameSource } from './source';

type ReadGame = (gameId: string) => Promise<{ game: Game; source: FoundGame['origin'] } | null>;

/** Games that were fetched or imported before. */
export const storedSource = (read: ReadGame, namesOf: NamesOf): GameSource => ({
  async game(wanted) {
    // Storage that cannot be read costs only a second fetch.
    const stored = 'gameId' in wanted ? await read(wanted.gameId).catch(() => null) : null;
    if (!stored) return null;
    const names = await namesOf(stored.game.patch);
    return { game: { ...stored.game, shop: names?.items }, origin: stored.source };
  },
});
