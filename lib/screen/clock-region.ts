/** The part of a frame that can hold the game clock, in fractions of its width and height. */
const CLOCK_REGION = { left: 0.42, top: 0, width: 0.16, height: 0.14 } as const;

export interface PixelBox {
  x: number;
  y: number;
  width: number;
  height: number;
}

export function clockRegionOf(frameWidth: number, frameHeight: number): PixelBox {
  return {
    x: Math.round(frameWidth * CLOCK_REGION.left),
    y: Math.round(frameHeight * CLOCK_REGION.top),
    width: Math.round(frameWidth * CLOCK_REGION.width),
    height: Math.round(frameHeight * CLOCK_REGION.height),
  };
}
