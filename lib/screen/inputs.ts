import type { Picture, Size } from './window';

/** A box in the window, by its centre. */
export interface TextBox {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** A box stretched to one size whatever the font, and standardised. */
export function cropOf({ pixels, width, height }: Picture, box: TextBox, size: Size): Float64Array {
  const columns = positions(2 * size.width, box.x, box.width, width);
  const rows = positions(2 * size.height, box.y, box.height, height);
  const fine = new Float64Array(columns.length * rows.length);
  for (let row = 0, to = 0; row < rows.length; row++) {
    const top = Math.floor(rows[row]!);
    const down = rows[row]! - top;
    for (let column = 0; column < columns.length; column++) {
      const left = Math.floor(columns[column]!);
      const right = columns[column]! - left;
      const at = top * width + left;
      const upper = pixels[at]! * (1 - right) + pixels[at + 1]! * right;
      const lower = pixels[at + width]! * (1 - right) + pixels[at + width + 1]! * right;
      fine[to++] = upper * (1 - down) + lower * down;
    }
  }
  return standardise(halve(fine, size.width, size.height));
}

function positions(count: number, centre: number, extent: number, limit: number): Float64Array {
  return new Float64Array(count).map((_, index) => {
    const position = centre + extent * ((index + 0.5) / count - 0.5) - 0.5;
    return Math.min(limit - 1.001, Math.max(0, position));
  });
}

/** Takes the size of the result. */
export function halve(pixels: Float64Array, width: number, height: number): Float64Array {
  const half = new Float64Array(width * height);
  for (let y = 0; y < height; y++)
    for (let x = 0, at = 4 * y * width; x < width; x++, at += 2)
      half[y * width + x] =
        (pixels[at]! + pixels[at + 1]! + pixels[at + 2 * width]! + pixels[at + 2 * width + 1]!) / 4;
  return half;
}

export function standardise(pixels: Float64Array): Float64Array {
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
