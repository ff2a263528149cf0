import { isGameId } from './game-id';
import { InputError, type Game } from './game';
import { readJson } from './read-json';
import { pairDocuments, type RiotDocuments } from './riot/documents';
import { readRiotGame } from './riot/read-game';
import { isAnotherGame } from './riot/totals';

/** Reads the viewer's own Riot files, and refuses a match and a timeline that are not of one game. */
export async function readImport(files: File[]): Promise<RiotDocuments> {
  if (files.length > 2)
    throw new InputError('Give one game at a time: one file, or its match and its timeline.', {
      fault: 'several',
    });
  const documents = pairDocuments(await Promise.all(files.map((file) => readJson(file.name, file))));
  const game = readRiotGame(documents);
  if (isAnotherGame(game, documents.match)) {
    throw new InputError(
      "The match and the timeline are of two different games: the timeline's kills are not the match's.",
      { fault: 'mismatch' },
    );
  }
  return documents;
}

/** The id to store an import under. Files of custom games may have none, and must not replace one another. */
export async function importId({ id, events, frames }: Game): Promise<string> {
  if (isGameId(id) && !/^LOCAL_|_0$/.test(id)) return id;
  const digest = await crypto.subtle.digest(
    'SHA-256',
    new TextEncoder().encode(JSON.stringify([events, frames])),
  );
  return `LOCAL_${new DataView(digest).getUint32(0)}`;
}
