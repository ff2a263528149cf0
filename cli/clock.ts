import { readFileSync } from 'node:fs';
import { Command } from 'commander';
import jpeg from 'jpeg-js';
import { PNG } from 'pngjs';
import { formatClock } from '../lib/match/clock';
import { createClockReader, type ClockReader } from '../lib/screen/clock-reader';
import { stripOf, type Frame } from '../lib/screen/frame';
import { CLOCK_MODEL_PATH } from '../lib/screen/model';
import { PUBLIC_DIR } from './bundle-on-disk';

const FILE_FAULTS: Record<string, string> = {
  ENOENT: 'no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission denied',
};

export function clockCommand(): Command {
  return new Command('clock')
    .description('read the game clock from broadcast frames')
    .argument('<image...>', 'whole frames, as PNG or JPEG')
    .action((files: string[]) => {
      const read = loadClockReader();
      printForEach(files, (frame, file) => {
        const { seconds } = read(stripOf(frame));
        return `${file}\t${seconds === null ? 'none' : formatClock(seconds)}`;
      });
    });
}

/** Prints a line for each image. One bad file does not cost the others their answers. */
export function printForEach(files: string[], lineOf: (frame: Frame, file: string) => string): void {
  const faults: string[] = [];
  for (const file of files) {
    try {
      process.stdout.write(`${lineOf(readFrame(file), file)}\n`);
    } catch (error) {
      const { code = '', message } = error as NodeJS.ErrnoException;
      faults.push(`${file}: ${FILE_FAULTS[code] ?? message}`);
    }
  }
  if (faults.length > 0) throw new Error(`Cannot read ${faults.join('; ')}`);
}

export function loadClockReader(): ClockReader {
  return createClockReader(JSON.parse(readFileSync(`${PUBLIC_DIR}/${CLOCK_MODEL_PATH}`, 'utf8')));
}

/** Goes by a file's content, since saved frames often carry the wrong extension. */
export function readFrame(file: string): Frame {
  const bytes = readFileSync(file);
  const signature = bytes.toString('hex', 0, 4);
  const format = signature === '89504e47' ? 'PNG' : signature.startsWith('ffd8') ? 'JPEG' : null;
  if (!format) throw new Error(bytes.length === 0 ? 'the file is empty' : 'not a PNG or JPEG image');
  try {
    const { data, width, height } =
      format === 'PNG'
        ? PNG.sync.read(bytes)
        : jpeg.decode(bytes, { useTArray: true, maxMemoryUsageInMB: 1024 });
    return { rgba: data, width, height };
  } catch (cause) {
    throw new Error(`the ${format} is damaged or unsupported (${(cause as Error).message})`, { cause });
  }
}
