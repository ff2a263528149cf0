import type { Example } from '../../../cli/dataset/examples-file';
import { linearize } from '../../../cli/dataset/linearize';
import { findRecordedGame } from '../../../cli/dataset/recorded-game';
import { sampleRecords } from '../../../cli/dataset/sample-records';
import { eventOf } from '../../../cli/eval/facts';
import { mapWithBar } from '../../../cli/eval/progress';
import { findGameFiles } from '../../../cli/riot-files';
import { cutAt } from '../../../lib/match/cut';
import type { Lineup } from '../../../lib/match/game';
import { describeEvent } from '../../../lib/wording/describe-event';

/** A record holds no names, so no model could learn those of a game that it has not seen. */
const nameless = (lineup: Lineup): Lineup => ({
  ...lineup,
  tags: { blue: 'Blue', red: 'Red' },
  players: lineup.players.map((player) => ({ ...player, name: `player ${player.id}` })),
});

/** An event a minute, as the paper draws them, with our own description in place of a caster's words. */
export async function describedEvents(folder: string): Promise<Example[]> {
  const games = await mapWithBar('Reading games', await findGameFiles(folder), 1, async (files) => {
    const { game, records, playedAt } = await findRecordedGame(files);
    return sampleRecords(game.id, records, { seed: 1 }).flatMap((record) => {
      const event = eventOf(record, cutAt(game, record.timestamp / 1000));
      if (!event) return [];
      const commentary = `${describeEvent(event, nameless(game))}.`;
      return { record, linearized: linearize(record), commentary, game: game.id, playedAt };
    });
  });
  return games.flat();
}
