import * as z from 'zod/mini';
import type { Game } from '../game';
import { readJson } from '../read-json';
import { validate } from '../validate';
import { unpackGame } from './game-file';

const catalogueSchema = z.object({
  version: z.literal(1),
  /** A video's games, in the order it shows them. */
  videos: z.record(z.string(), z.array(z.string())),
});

export type Catalogue = z.infer<typeof catalogueSchema>;

export const CATALOGUE_PATH = 'catalogue.json';
export const recordPath = (gameId: string): string => `games/${gameId}.json`;
export const timelinePath = (gameId: string): string => `timelines/${gameId}.json.gz`;

export const isGameId = (text: string): boolean => /^[A-Z0-9]+_\d+$/.test(text);

/** Reads one file of the bundle, or gives null when there is none. */
export type ReadBundleFile = (path: string) => Promise<Blob | null>;

export interface Bundle {
  gameIdsOf(videoId: string): Promise<string[]>;
  cataloguedGames(): Promise<Set<string>>;
  /** The full timeline if it was compiled in, else a featured game's record, else null. */
  game(gameId: string): Promise<Game | null>;
}

export function createBundle(read: ReadBundleFile): Bundle {
  const json = async (path: string): Promise<unknown> => {
    const content = await read(path);
    return content && readJson(path, content);
  };
  let videos: Map<string, string[]> | undefined;
  const catalogue = async (): Promise<Map<string, string[]>> =>
    (videos ??= new Map(
      Object.entries(validate(catalogueSchema, await json(CATALOGUE_PATH), 'The catalogue').videos),
    ));
  return {
    gameIdsOf: async (videoId) => (await catalogue()).get(videoId) ?? [],
    cataloguedGames: async () => new Set([...(await catalogue()).values()].flat()),
    async game(gameId) {
      if (!isGameId(gameId)) return null;
      const stored = (await json(timelinePath(gameId))) ?? (await json(recordPath(gameId)));
      return stored ? unpackGame(stored) : null;
    },
  };
}
