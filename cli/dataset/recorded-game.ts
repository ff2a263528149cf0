import type { Game } from '../../lib/match/game';
import { openBundle } from '../bundle-on-disk';
import { findGame } from '../find-game';
import { readDocuments } from '../riot-files';
import { rebuildRecords } from './rebuild-record';
import { recordsOf, type RiotRecord } from './records';
import { isFile } from './text-file';

export interface RecordedGame {
  game: Game;
  records: RiotRecord[];
  /** Milliseconds since 1970. A bundled game has no date. */
  playedAt: number | null;
}

/** Takes the sources that `explain` does. */
export async function findRecordedGame(sources: string[]): Promise<RecordedGame> {
  const game = await findGame(sources, openBundle());
  if (sources.every(isFile)) {
    const documents = await readDocuments(sources);
    const { gameCreation } = documents.match;
    const playedAt = typeof gameCreation === 'number' && gameCreation > 0 ? gameCreation : null;
    return { game, records: recordsOf(documents), playedAt };
  }
  if (game.detail === 'record') {
    console.warn(
      `Warning: ${game.id} is bundled with only its kills, structures and monsters. Its Riot files have all ten types.`,
    );
  }
  return { game, records: rebuildRecords(game.events), playedAt: null };
}
