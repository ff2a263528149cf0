import { join } from 'node:path';
import { PNG } from 'pngjs';
import type { Example } from '../../../cli/dataset/examples-file';
import { linearize } from '../../../cli/dataset/linearize';
import { writeWhole } from '../../../cli/dataset/text-file';
import { checksumOf } from '../../../cli/checksum';

const COLOURS = { Red: [220, 40, 40], Green: [40, 190, 60], Blue: [40, 80, 230], Yellow: [235, 215, 40] };
const ABILITIES = ['Q', 'W', 'E', 'R'];
const [WIDTH, HEIGHT] = [128, 72];

/** A whole number below `bound` that depends on its key alone. */
const drawn = (bound: number, ...key: unknown[]): number => parseInt(checksumOf(key).slice(0, 8), 16) % bound;

/** A disc of some size, somewhere on some grey, so that no two pictures are alike. */
function pictureOf(colour: number[], name: string): Buffer {
  const radius = 16 + drawn(14, name, 'radius');
  const [x, y] = [WIDTH, HEIGHT].map((side) => radius + drawn(side - 2 * radius, name, side));
  const grey = Array<number>(3).fill(30 + drawn(100, name, 'grey'));
  const png = new PNG({ width: WIDTH, height: HEIGHT });
  for (let at = 0; at < WIDTH * HEIGHT; at++) {
    const isDisc = Math.hypot((at % WIDTH) - x!, Math.floor(at / WIDTH) - y!) < radius;
    png.data.set([...(isDisc ? colour : grey), 255], at * 4);
  }
  return PNG.sync.write(png);
}

/**
 * Made-up games whose commentary is like "Red levels Q." The colour is only in the picture, and the ability only
 * in the record. Each game has every pair once, so neither half says anything of the other.
 */
export function twoHalves(games: number, folder: string): Example[] {
  return Array.from({ length: games }, (_, index) => index + 1).flatMap((number) =>
    Object.entries(COLOURS).flatMap(([colour, rgb]) =>
      ABILITIES.map((ability, slot) => {
        const game = `MADEUP_${number}`;
        const timestamp = drawn(2_400_000, game, colour, ability);
        const record = { type: 'SKILL_LEVEL_UP', timestamp, skillSlot: slot + 1 };
        const image = `frames/${game}_${timestamp}.png`;
        writeWhole(join(folder, image), pictureOf(rgb, image));
        const commentary = `${colour} levels ${ability}.`;
        return { record, linearized: linearize(record), commentary, image, game, playedAt: number };
      }),
    ),
  );
}
