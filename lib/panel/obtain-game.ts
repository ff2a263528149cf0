import type { Game } from '../match/game';
import { importId, readImport } from '../match/import-game';
import type { RiotDocuments } from '../match/riot/documents';
import { readRiotGame } from '../match/riot/read-game';
import { writeGame } from '../storage/games';
import { holdGame } from './local-games';
import { learnNames } from './patch-names';
import { usePanel } from './store';
import { lookUpGame } from './wiki';

/** The patch is in the files, and its champions' names are needed to read them, so they are read twice. */
async function withNames(documents: RiotDocuments): Promise<Game> {
  await learnNames(readRiotGame(documents).patch, true);
  return readRiotGame(documents);
}

const matchupOf = ({ tags }: Game): string => `${tags.blue} v ${tags.red}`;

/** A full disk costs only the storing. */
const keep = (...stored: Parameters<typeof writeGame>): Promise<void> =>
  writeGame(...stored).catch(() => usePanel.setState({ unsaved: true }));

/** Fetches a game from the wiki, stores it and gives it to a video. */
export async function fetchGame(videoId: string, gameId: string): Promise<Game> {
  const game = { ...(await withNames(await lookUpGame(gameId))), id: gameId };
  await keep(game, 'wiki', matchupOf(game));
  holdGame(videoId, { game, source: 'wiki' });
  return game;
}

/** Reads the viewer's files, stores the game and gives it to a video. A fault in them changes nothing. */
export async function importGame(videoId: string, files: File[]): Promise<Game> {
  const read = await withNames(await readImport(files));
  const game = { ...read, id: await importId(read) };
  await keep(game, 'import', game.tags.blue === 'Blue' ? files[0]!.name : matchupOf(game));
  holdGame(videoId, { game, source: 'import' });
  return game;
}
