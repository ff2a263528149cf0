import { mkdir, rename, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { timelinePath } from '../lib/sources/bundle/bundle';
import { packGame } from '../lib/match/game-file';
import type { Game } from '../lib/match/game';

/** Writes a game where the build will find it, and gives its size. */
export async function saveTimeline(game: Game, out: string): Promise<number> {
  const path = join(out, timelinePath(game.id));
  // A low memLevel makes short blocks, each coded to suit its own column.
  const bytes = gzipSync(JSON.stringify(packGame(game)), { level: 9, memLevel: 4 });
  await mkdir(dirname(path), { recursive: true });
  // An interrupted run must not leave half a file where the build will find it.
  const partial = `${path}.${crypto.randomUUID()}.partial`;
  await writeFile(partial, bytes);
  await rename(partial, path);
  return bytes.length;
}
