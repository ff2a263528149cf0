import { clockRegionOf, type PixelBox } from './clock-region';
import type { StripPixels } from './window';

export interface Frame {
  rgba: Uint8Array;
  width: number;
  height: number;
}

export function cutOut(frame: Frame, { x, y, width, height }: PixelBox): Frame {
  const rgba = new Uint8Array(width * height * 4);
  for (let row = 0; row < height; row++) {
    const start = ((y + row) * frame.width + x) * 4;
    rgba.set(frame.rgba.subarray(start, start + width * 4), row * width * 4);
  }
  return { rgba, width, height };
}

/** The same pixels that the content script sends. */
export function stripOf(frame: Frame): StripPixels {
  const { rgba } = cutOut(frame, clockRegionOf(frame.width, frame.height));
  return { rgba, frameWidth: frame.width, frameHeight: frame.height };
}
