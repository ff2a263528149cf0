import { openAsBlob } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '../lib/match/game';
import { readJson } from '../lib/match/read-json';
import { pairDocuments, type RiotDocuments } from '../lib/match/riot/documents';

export const JSON_FILE = /\.json(\.gz)?$/i;

async function readJsonFile(path: string): Promise<unknown> {
  const found = await stat(path).catch(() => null);
  if (!found?.isFile()) throw new InputError(`There is no file ${path}.`);
  return readJson(path, await openAsBlob(path));
}

export async function readDocuments(paths: string[]): Promise<RiotDocuments> {
  return pairDocuments(await Promise.all(paths.map(readJsonFile)));
}

/** The files of each game under a folder: `name.json`, or `name.match.json` with `name.timeline.json`. */
export async function findGameFiles(folder: string): Promise<string[][]> {
  const names = await readdir(folder, { recursive: true }).catch(() => {
    throw new InputError(`There is no folder ${folder}.`);
  });
  const games = new Map<string, string[]>();
  for (const name of names.filter((entry) => JSON_FILE.test(entry)).sort()) {
    const stem = name
      .replace(JSON_FILE, '')
      .replace(/[._ -](match|timeline)$/i, '')
      .toLowerCase();
    games.set(stem, [...(games.get(stem) ?? []), join(folder, name)]);
  }
  return [...games.values()];
}
