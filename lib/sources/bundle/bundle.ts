import { isGameId } from '../../match/game-id';
import type { Game } from '../../match/game';
import { readJson } from '../../match/read-json';
import { openCatalogue, type Catalogue } from './catalogue';
import { unpackGame } from '../../match/game-file';

export const recordPath = (gameId: string): string => `games/${gameId}.json`;
export const timelinePath = (gameId: string): string => `timelines/${gameId}.json.gz`;

/** Reads one file of the bundle, or gives null when there is none. */
export type ReadBundleFile = (path: string) => Promise<Blob | null>;

export interface Bundle {
  catalogue: Catalogue;
  gameIdsOf(videoId: string): Promise<string[]>;
  /** The games that have a video. It reads the whole catalogue. */
  cataloguedGames(): Promise<Set<string>>;
  /** The full timeline if it was compiled in, else a featured game's record, else null. */
  game(gameId: string): Promise<Game | null>;
}

export function createBundle(read: ReadBundleFile): Bundle {
  const json = async (path: string): Promise<unknown> => {
    const content = await read(path);
    return content && readJson(path, content);
  };
  const catalogue = openCatalogue(json);
  const idsOf = (games: { gameId: string | null }[]): string[] => games.flatMap(({ gameId }) => gameId ?? []);
  return {
    catalogue,
    gameIdsOf: async (videoId) => idsOf(await catalogue.gamesInVideo(videoId)),
    cataloguedGames: async () => new Set(idsOf([...(await catalogue.whole()).videos.values()].flat())),
    async game(gameId) {
      if (!isGameId(gameId)) return null;
      const paths = [timelinePath(gameId), recordPath(gameId)];
      const contents = await Promise.all(paths.map(read));
      const best = contents.findIndex(Boolean);
      return best < 0 ? null : unpackGame(await readJson(paths[best]!, contents[best]!));
    },
  };
}
