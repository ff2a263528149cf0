import { clockRegionOf, type PixelBox } from './clock-region';
import { scoreboardRegionOf } from './scoreboard-region';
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

function regionOf(frame: Frame, boxOf: (width: number, height: number) => PixelBox): StripPixels {
  const { rgba } = cutOut(frame, boxOf(frame.width, frame.height));
  return { rgba, frameWidth: frame.width, frameHeight: frame.height };
}

/** The same pixels that the content script sends: for the clock, and for the scoreboard. */
export const stripOf = (frame: Frame): StripPixels => regionOf(frame, clockRegionOf);
export const barOf = (frame: Frame): StripPixels => regionOf(frame, scoreboardRegionOf);
