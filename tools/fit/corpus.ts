import * as z from 'zod/mini';
import { findGameFiles, readDocuments } from '../../cli/riot-files';
import type { Game } from '../../lib/match/game';
import { readRiotGame } from '../../lib/match/riot/read-game';

/** A game with its match details. Only fitting and measuring may see these, as they hold the result. */
export interface KnownGame {
  game: Game;
  details: Record<string, unknown>;
  blueWon: boolean;
  /** The folder it came from, such as `worlds-2018`. */
  set: string;
}

const teamsSchema = z.array(z.object({ teamId: z.number(), win: z.union([z.boolean(), z.string()]) }));

export async function readCorpus(folder: string): Promise<KnownGame[]> {
  const corpus: KnownGame[] = [];
  for (const files of await findGameFiles(folder)) {
    const documents = await readDocuments(files);
    const blue = z.parse(teamsSchema, documents.match.teams).find((team) => team.teamId === 100);
    corpus.push({
      game: readRiotGame(documents),
      details: { ...documents.match, timeline: undefined },
      blueWon: blue?.win === true || blue?.win === 'Win',
      set: files[0]!.split(/[\\/]/).at(-2)!,
    });
  }
  return corpus;
}

export const isTestGame = ({ set }: KnownGame): boolean => set === 'worlds-2018';

/** Pro games outside Worlds 2018 with a whole timeline. */
export const isTrainingGame = (known: KnownGame): boolean =>
  !isTestGame(known) && known.set !== 'recent' && known.game.truncatedAt === null;
