import type { PixelBox } from './clock-region';

export interface Size {
  width: number;
  height: number;
}

/** Brightness from 0 to 255, row by row. */
export interface Picture extends Size {
  pixels: Float64Array;
}

/** The pixels of one region of a frame: the clock's or the scoreboard's. */
export interface StripPixels {
  rgba: Uint8Array | Uint8ClampedArray;
  frameWidth: number;
  frameHeight: number;
}

/** For each output pixel, `size` source pixels and their weights. */
interface Filter {
  size: number;
  sources: Int32Array;
  weights: Float64Array;
}

/** The top centre of a frame of any size, as it would be at 1080p. `region` says where the strip was cut. */
export function windowOf(
  { rgba, frameWidth, frameHeight }: StripPixels,
  region: PixelBox,
  { width, height }: Size,
): Picture {
  if (rgba.length !== region.width * region.height * 4)
    throw new Error(
      `Expected a region of ${region.width}x${region.height} from a ${frameWidth}x${frameHeight} frame`,
    );
  const pixels = new Float64Array(width * height);
  if (rgba.length === 0) return { pixels, width, height };

  const scale = frameHeight / 1080;
  const left = frameWidth / 2 - region.x - (width / 2) * scale;
  const across = bicubic(width, left, scale, region.width);
  const down = bicubic(height, -region.y, scale, region.height);
  const luma = new Float64Array(region.width);
  const rows = new Float64Array(width * region.height);
  const [first, last] = [across.sources[0]!, across.sources.at(-1)!];
  for (let y = 0; y < region.height; y++) {
    for (let x = first, at = (y * region.width + first) * 4; x <= last; x++, at += 4)
      luma[x] = 0.2126 * rgba[at]! + 0.7152 * rgba[at + 1]! + 0.0722 * rgba[at + 2]!;
    filterRow(luma, across, rows.subarray(y * width, (y + 1) * width));
  }
  for (let tap = 0; tap < down.weights.length; tap++) {
    const weight = down.weights[tap]!;
    const from = down.sources[tap]! * width;
    const to = Math.floor(tap / down.size) * width;
    if (weight !== 0) for (let x = 0; x < width; x++) pixels[to + x]! += weight * rows[from + x]!;
  }
  return { pixels, width, height };
}

function filterRow(row: Float64Array, { size, sources, weights }: Filter, out: Float64Array): void {
  for (let x = 0, tap = 0; x < out.length; x++) {
    let sum = 0;
    for (const end = tap + size; tap < end; tap++) sum += weights[tap]! * row[sources[tap]!]!;
    out[x] = sum;
  }
}

/** Catmull-Rom, widened when shrinking, as in training. */
function bicubic(length: number, start: number, scale: number, sourceLength: number): Filter {
  const stretch = Math.max(1, scale);
  const size = Math.ceil(4 * stretch);
  const sources = new Int32Array(length * size);
  const weights = new Float64Array(length * size);
  for (let index = 0; index < length; index++) {
    const centre = start + (index + 0.5) * scale - 0.5;
    const first = Math.floor(centre - 2 * stretch) + 1;
    let total = 0;
    for (let tap = 0; tap < size; tap++) {
      const d = Math.abs(first + tap - centre) / stretch;
      const weight = d < 1 ? (1.5 * d - 2.5) * d * d + 1 : d < 2 ? ((-0.5 * d + 2.5) * d - 4) * d + 2 : 0;
      sources[index * size + tap] = Math.min(sourceLength - 1, Math.max(0, first + tap));
      weights[index * size + tap] = weight;
      total += weight;
    }
    for (let tap = 0; tap < size; tap++) weights[index * size + tap]! /= total;
  }
  return { size, sources, weights };
}
