import * as z from 'zod/mini';
import { findGameFiles, readDocuments } from '../../cli/riot-files';
import type { Game } from '../../lib/match/game';
import type { RiotDocuments } from '../../lib/match/riot/documents';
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

const framesSchema = z.array(
  z.object({ events: z.array(z.object({ winningTeam: z.optional(z.number()) })) }),
);

function didBlueWin({ match, timeline }: RiotDocuments): boolean {
  if (match.teams) {
    const blue = z.parse(teamsSchema, match.teams).find((team) => team.teamId === 100);
    return blue?.win === true || blue?.win === 'Win';
  }
  // A match file rebuilt from its timeline has no teams.
  const winner = z.parse(framesSchema, timeline.frames).at(-1)?.events.at(-1)?.winningTeam;
  if (!winner) throw new Error(`Game ${String(match.gameId)} names no winner.`);
  return winner === 100;
}

/** Every game under a folder but those of Swiftplay, which Sidecaster does not read. */
export async function readCorpus(folder: string): Promise<KnownGame[]> {
  const corpus: KnownGame[] = [];
  for (const files of await findGameFiles(folder)) {
    const documents = await readDocuments(files);
    if (documents.match.gameMode === 'SWIFTPLAY') continue;
    corpus.push({
      game: readRiotGame(documents),
      details: { ...documents.match, timeline: undefined },
      blueWon: didBlueWin(documents),
      set: files[0]!.split(/[\\/]/).at(-2)!,
    });
  }
  return corpus;
}

export const isTestGame = ({ set }: KnownGame): boolean => set === 'worlds-2018';

/** Games of 2022 and later, few of them pro. */
export const isLaterGame = ({ set }: KnownGame): boolean => set === 'recent' || set === 'modern';

/** Pro games outside Worlds 2018 with a whole timeline. */
export const isTrainingGame = (known: KnownGame): boolean =>
  !isTestGame(known) && !isLaterGame(known) && known.game.truncatedAt === null;
