import type { PixelBox } from './clock-region';

/** The part of a frame that can hold the top bar. */
export function scoreboardRegionOf(frameWidth: number, frameHeight: number): PixelBox {
  const x = Math.round(frameWidth * 0.15);
  return { x, y: 0, width: frameWidth - 2 * x, height: Math.round(frameHeight * 0.08) };
}
