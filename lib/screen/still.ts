import type { ClockReader } from './clock-reader';
import { clockRegionOf, type PixelBox } from './clock-region';
import type { Frame } from './frame';
import type { ScoreboardReading, SideReading } from './scoreboard';
import type { ScoreboardReader } from './scoreboard-reader';
import { scoreboardRegionOf } from './scoreboard-region';
import type { StripPixels } from './window';

const WIDESCREEN = 16 / 9;
/** Wider than any monitor, so only the top of a frame. */
const STRIP_SHAPE = 4;
/** How much wider than a cropped picture its frame may have been. */
const ZOOMS = [1, 1.3, 1.6];

export interface Readers {
  clock: ClockReader;
  scoreboard: ScoreboardReader;
}

export type StillReading = ScoreboardReading & { seconds: number | null };

/**
 * Reads a saved picture. One that is not 16:9 may be cut from the top centre of a frame of unknown size,
 * so several sizes are tried, and a value stands only if no two of them differ on it.
 */
export function readStill(picture: Frame, readers: Readers): StillReading {
  const readings = frameSizesOf(picture).map(([frameWidth, frameHeight], index): StillReading => {
    const cut = (region: PixelBox) => regionOfFrame(picture, region, frameWidth, frameHeight);
    const sides = readers.scoreboard(cut(scoreboardRegionOf(frameWidth, frameHeight)));
    // Seen smaller, a break's countdown would pass for a game clock. It has no gold beside it.
    const mayShowClock = index === 0 || sides.blue.gold !== null;
    return {
      ...sides,
      seconds: mayShowClock ? readers.clock(cut(clockRegionOf(frameWidth, frameHeight))).seconds : null,
    };
  });
  const sideOf = (sides: SideReading[]): SideReading => ({
    tag: undisputed(sides, 'tag'),
    kills: undisputed(sides, 'kills'),
    gold: undisputed(sides, 'gold'),
    towers: undisputed(sides, 'towers'),
  });
  return {
    seconds: undisputed(readings, 'seconds'),
    blue: sideOf(readings.map(({ blue }) => blue)),
    red: sideOf(readings.map(({ red }) => red)),
  };
}

function frameSizesOf({ width, height }: Frame): [number, number][] {
  const shape = width / height;
  const zoomed = (zoom: number): [number, number] => [
    Math.round(width * zoom),
    Math.round((width * zoom) / WIDESCREEN),
  ];
  if (shape > STRIP_SHAPE) return [zoomed(1)];
  if (Math.abs(shape / WIDESCREEN - 1) < 0.03) return [[width, height]];
  return [[width, height], ...ZOOMS.map(zoomed)];
}

/** A region of the frame whose top centre is the picture. Where the picture ends, its edge is repeated. */
function regionOfFrame(
  picture: Frame,
  region: PixelBox,
  frameWidth: number,
  frameHeight: number,
): StripPixels {
  const left = region.x - Math.round((frameWidth - picture.width) / 2);
  const rgba = new Uint8Array(region.width * region.height * 4);
  for (let y = 0, to = 0; y < region.height; y++) {
    const row = Math.min(picture.height - 1, region.y + y) * picture.width;
    for (let x = 0; x < region.width; x++) {
      const from = 4 * (row + Math.min(picture.width - 1, Math.max(0, left + x)));
      for (let channel = 0; channel < 4; channel++) rgba[to++] = picture.rgba[from + channel]!;
    }
  }
  return { rgba, frameWidth, frameHeight };
}

function undisputed<T, K extends keyof T>(readings: T[], field: K): T[K] | null {
  const values = new Set(readings.map((reading) => reading[field]).filter((value) => value !== null));
  return values.size === 1 ? [...values][0]! : null;
}
