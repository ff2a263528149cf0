import { clockRegionOf } from './clock-region';

/** The top centre of the frame that the model looks at, in pixels at 1080p. */
export const WINDOW = { width: 176, height: 144 } as const;

/** The pixels of `clockRegionOf(frameWidth, frameHeight)`. */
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

/** The window's brightness, whatever the frame's size. */
export function windowOf({ rgba, frameWidth, frameHeight }: StripPixels): Float64Array {
  const region = clockRegionOf(frameWidth, frameHeight);
  if (rgba.length !== region.width * region.height * 4)
    throw new Error(
      `The clock region of a ${frameWidth}x${frameHeight} frame is ${region.width}x${region.height}`,
    );
  const result = new Float64Array(WINDOW.width * WINDOW.height);
  if (rgba.length === 0) return result;

  const scale = frameHeight / 1080;
  const left = frameWidth / 2 - region.x - (WINDOW.width / 2) * scale;
  const across = bicubic(WINDOW.width, left, scale, region.width);
  const down = bicubic(WINDOW.height, -region.y, scale, region.height);
  const luma = new Float64Array(region.width);
  const rows = new Float64Array(WINDOW.width * region.height);
  const [first, last] = [across.sources[0]!, across.sources.at(-1)!];
  for (let y = 0; y < region.height; y++) {
    for (let x = first, at = (y * region.width + first) * 4; x <= last; x++, at += 4)
      luma[x] = 0.2126 * rgba[at]! + 0.7152 * rgba[at + 1]! + 0.0722 * rgba[at + 2]!;
    filterRow(luma, across, rows.subarray(y * WINDOW.width, (y + 1) * WINDOW.width));
  }
  for (let tap = 0; tap < down.weights.length; tap++) {
    const weight = down.weights[tap]!;
    const from = down.sources[tap]! * WINDOW.width;
    const to = Math.floor(tap / down.size) * WINDOW.width;
    if (weight !== 0) for (let x = 0; x < WINDOW.width; x++) result[to + x]! += weight * rows[from + x]!;
  }
  return result;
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
