import { createStore, del, entries, get, update, type UseStore } from 'idb-keyval';
import * as z from 'zod/mini';
import { changed, defineFormat, valueOf } from '../formats/format';
import type { Game } from '../match/game';
import { packGame, unpackGame } from '../match/game-file';

/** Games from the wiki can be fetched again, so the oldest make way. Imported ones stay until removed. */
export const MOST_FETCHED_GAMES = 200;

/** It holds no game number, which would tell how long a series ran. */
const aboutSchema = z.object({
  source: z.enum(['wiki', 'import']),
  /** The teams, or the file's name. */
  label: z.string(),
  /** Both are empty when not known. */
  event: z.string(),
  date: z.string(),
});

/** A new version of the game file needs a new version here too, which keeps older builds from replacing it. */
const format = defineFormat(z.extend(aboutSchema, { storedAt: z.number(), file: z.unknown() }), [
  (older) => ({ ...older, event: '', date: '' }),
]);

export type AboutGame = z.infer<typeof aboutSchema>;

export interface StoredGame extends AboutGame {
  id: string;
  storedAt: number;
}

let opened: UseStore | undefined;
const store = (): UseStore => (opened ??= createStore('games', 'games'));

/** Null for anything that cannot be read, so that the game is fetched or imported again. */
export function openStoredGame(stored: unknown): { game: Game; source: AboutGame['source'] } | null {
  const record = valueOf(format, stored);
  try {
    return record ? { game: unpackGame(record.file), source: record.source } : null;
  } catch {
    return null;
  }
}

export const readGame = async (gameId: string): Promise<ReturnType<typeof openStoredGame>> =>
  openStoredGame(await get(gameId, store()));

/** Newest first. */
export async function listGames(): Promise<StoredGame[]> {
  const games = (await entries<string, unknown>(store())).flatMap(([id, stored]) => {
    const record = valueOf(format, stored);
    return record ? [{ ...z.parse(aboutSchema, record), id, storedAt: record.storedAt }] : [];
  });
  return games.sort((a, b) => b.storedAt - a.storedAt);
}

export const removeGame = (gameId: string): Promise<void> => del(gameId, store());

export async function writeGame(game: Game, about: AboutGame): Promise<void> {
  const record = { ...about, storedAt: Date.now(), file: packGame(game) };
  await update(game.id, (stored) => changed(format, stored, () => record), store());
  const fetched = (await listGames()).filter((entry) => entry.source === 'wiki');
  await Promise.all(fetched.slice(MOST_FETCHED_GAMES).map(({ id }) => removeGame(id)));
}
