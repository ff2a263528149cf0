import type { Game } from '../match/game';
import type { PatchNames } from '../match/names/data-dragon';
import type { Patch } from '../match/patch';
import type { RiotDocuments } from '../match/riot/documents';
import { readRiotGame } from '../match/riot/read-game';

/** The names of a patch that the bundle lacks, or null when they are not needed or cannot be had. */
export type NamesOf = (patch: Patch) => Promise<PatchNames | null>;

/** The patch is in the files, and its champions' names are needed to read them, so they may be read twice. */
export async function readNamedGame(documents: RiotDocuments, namesOf: NamesOf): Promise<Game> {
  const game = readRiotGame(documents);
  const names = await namesOf(game.patch);
  return names ? { ...readRiotGame(documents, names.champions), shop: names.items } : game;
}

export const matchupOf = ({ tags }: Game): string => `${tags.blue} v ${tags.red}`;
