import { createStore, del, entries, get, set, type UseStore } from 'idb-keyval';
import * as z from 'zod/mini';
import { packGame, unpackGame } from '../match/game-file';
import type { Game } from '../match/game';

/** Games from the wiki can be fetched again, so the oldest make way. Imported ones stay until removed. */
export const MOST_FETCHED_GAMES = 200;

const storedGame = z.object({
  version: z.literal(1),
  source: z.enum(['wiki', 'import']),
  /** The teams, or the file's name. It holds no game number, which would tell how long a series ran. */
  label: z.string(),
  storedAt: z.number(),
  file: z.unknown(),
});

export type GameSource = z.infer<typeof storedGame>['source'];

export interface StoredGame {
  id: string;
  source: GameSource;
  label: string;
  storedAt: number;
}

let opened: UseStore | undefined;
const store = (): UseStore => (opened ??= createStore('games', 'games'));

/** Null for anything that cannot be read, so that the game is fetched or imported again. */
export function openStoredGame(stored: unknown): { game: Game; source: GameSource } | null {
  try {
    const { file, source } = z.parse(storedGame, stored);
    return { game: unpackGame(file), source };
  } catch {
    return null;
  }
}

export const readGame = async (gameId: string): Promise<ReturnType<typeof openStoredGame>> =>
  openStoredGame(await get(gameId, store()));

/** Newest first. */
export async function listGames(): Promise<StoredGame[]> {
  const games = (await entries<string, unknown>(store())).flatMap(([id, stored]) => {
    const { data } = z.safeParse(storedGame, stored);
    return data ? [{ id, source: data.source, label: data.label, storedAt: data.storedAt }] : [];
  });
  return games.sort((a, b) => b.storedAt - a.storedAt);
}

export const removeGame = (gameId: string): Promise<void> => del(gameId, store());

export async function writeGame(game: Game, source: GameSource, label: string): Promise<void> {
  await set(game.id, { version: 1, source, label, storedAt: Date.now(), file: packGame(game) }, store());
  const fetched = (await listGames()).filter((entry) => entry.source === 'wiki');
  await Promise.all(fetched.slice(MOST_FETCHED_GAMES).map(({ id }) => removeGame(id)));
}
