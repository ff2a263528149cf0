import { readFileSync } from 'node:fs';
import { Command } from 'commander';
import { formatClock } from '../lib/match/clock';
import {
  createScoreboardReader,
  SCOREBOARD_MODEL_PATH,
  type ScoreboardReader,
} from '../lib/screen/scoreboard-reader';
import { readStill } from '../lib/screen/still';
import { PUBLIC_DIR } from './bundle-on-disk';
import { loadClockReader, printForEach } from './clock';

export function scoreboardCommand(): Command {
  return new Command('scoreboard')
    .description("read the clock and each side's tag, kills, gold and turrets from broadcast frames")
    .argument('<image...>', 'whole frames or their tops, as PNG or JPEG')
    .action((files: string[]) => {
      const readers = { clock: loadClockReader(), scoreboard: loadScoreboardReader() };
      printForEach(files, (frame, file) => {
        const { seconds, blue, red } = readStill(frame, readers);
        return JSON.stringify({ file, clock: seconds === null ? null : formatClock(seconds), blue, red });
      });
    });
}

export function loadScoreboardReader(): ScoreboardReader {
  return createScoreboardReader(JSON.parse(readFileSync(`${PUBLIC_DIR}/${SCOREBOARD_MODEL_PATH}`, 'utf8')));
}
