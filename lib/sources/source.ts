import type { Game } from '../match/game';
import type { Listing, Showing } from './listing';
import type { GameQuery } from './titles/title';

export interface AskOptions {
  signal?: AbortSignal;
  /** Skips what is remembered. */
  afresh?: boolean;
}

/** A game by its Riot id, with what a schedule says of it, or the game in some files. */
export type WantedGame = { gameId: string; listing: Listing | null } | { files: File[] };

export interface FoundGame {
  game: Game;
  origin: 'bundle' | 'wiki' | 'import';
  /** Set on a game that is not stored yet: what to list it as. */
  label?: string;
}

/** Somewhere that games come from. A source leaves out the questions that it cannot answer. */
export interface GameSource {
  gamesInVideo?(video: { videoId: string; title: string }, asking?: AskOptions): Promise<Showing[]>;
  meetingsOf?(query: GameQuery, asking?: AskOptions): Promise<Listing[]>;
  /** Null when it is not there. A source that knows why throws an error that says so. */
  game?(wanted: WantedGame, asking?: AskOptions): Promise<FoundGame | null>;
}

export type GameSources = Required<GameSource>;

/** Several sources as one. The first with an answer wins, except that a timeline wins over a bare record. */
export function combine(sources: GameSource[]): GameSources {
  return {
    async gamesInVideo(video, asking) {
      for (const source of sources) {
        const listed = await source.gamesInVideo?.(video, asking);
        if (listed?.length) return listed;
      }
      return [];
    },
    async meetingsOf(query, asking) {
      const lists = await Promise.all(sources.map((source) => source.meetingsOf?.(query, asking) ?? []));
      return lists.flat();
    },
    async game(wanted, asking) {
      let record: FoundGame | null = null;
      for (const source of sources) {
        const found = (await source.game?.(wanted, asking)) ?? null;
        if (found?.game.detail === 'timeline') return found;
        record ??= found;
      }
      return record;
    },
  };
}

/** A source whose code is loaded when it is first asked. */
export function onFirstUse(load: () => Promise<GameSource>): GameSources {
  const loaded = async (): Promise<GameSources> => combine([await load()]);
  return {
    gamesInVideo: async (...question) => (await loaded()).gamesInVideo(...question),
    meetingsOf: async (...question) => (await loaded()).meetingsOf(...question),
    game: async (...question) => (await loaded()).game(...question),
  };
}
