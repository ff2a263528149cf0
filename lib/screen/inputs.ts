import { WINDOW } from './window';

export const OVERVIEW = { width: WINDOW.width / 2, height: WINDOW.height / 2 } as const;
export const CROP = { width: 48, height: 16, marginX: 1.3, marginY: 1.6 } as const;

/** A box in the window, by its centre. */
export interface TextBox {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** The finder's input: the window at half size. */
export function overviewOf(pixels: Float64Array): Float64Array {
  return standardise(halve(pixels, OVERVIEW.width, OVERVIEW.height));
}

/** The reader's input: a box and its margin, stretched to one size whatever the font. */
export function cropOf(pixels: Float64Array, box: TextBox): Float64Array {
  const columns = positions(2 * CROP.width, box.x, box.width * CROP.marginX, WINDOW.width);
  const rows = positions(2 * CROP.height, box.y, box.height * CROP.marginY, WINDOW.height);
  const fine = new Float64Array(columns.length * rows.length);
  for (let row = 0, to = 0; row < rows.length; row++) {
    const top = Math.floor(rows[row]!);
    const down = rows[row]! - top;
    for (let column = 0; column < columns.length; column++) {
      const left = Math.floor(columns[column]!);
      const right = columns[column]! - left;
      const at = top * WINDOW.width + left;
      const upper = pixels[at]! * (1 - right) + pixels[at + 1]! * right;
      const lower = pixels[at + WINDOW.width]! * (1 - right) + pixels[at + WINDOW.width + 1]! * right;
      fine[to++] = upper * (1 - down) + lower * down;
    }
  }
  return standardise(halve(fine, CROP.width, CROP.height));
}

function positions(count: number, centre: number, extent: number, limit: number): Float64Array {
  return new Float64Array(count).map((_, index) => {
    const position = centre + extent * ((index + 0.5) / count - 0.5) - 0.5;
    return Math.min(limit - 1.001, Math.max(0, position));
  });
}

function halve(pixels: Float64Array, width: number, height: number): Float64Array {
  const half = new Float64Array(width * height);
  for (let y = 0; y < height; y++)
    for (let x = 0, at = 4 * y * width; x < width; x++, at += 2)
      half[y * width + x] =
        (pixels[at]! + pixels[at + 1]! + pixels[at + 2 * width]! + pixels[at + 2 * width + 1]!) / 4;
  return half;
}

function standardise(pixels: Float64Array): Float64Array {
  let sum = 0;
  let squares = 0;
  for (let at = 0; at < pixels.length; at++) {
    sum += pixels[at]!;
    squares += pixels[at]! * pixels[at]!;
  }
  const mean = sum / pixels.length;
  // The constant keeps noise in a flat image from being blown up into shapes.
  const spread = Math.sqrt(Math.max(0, squares / pixels.length - mean * mean)) + 4;
  for (let at = 0; at < pixels.length; at++) pixels[at] = (pixels[at]! - mean) / spread;
  return pixels;
}
