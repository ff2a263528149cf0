import type { Frame } from '../lib/screen/frame';

/** Pen strokes on a grid 4 wide and 8 tall, as x and y digits. No training font looks quite like these. */
const STROKES: Record<string, string> = {
  '0': '10 30 42 46 38 18 06 02 10',
  '1': '12 30 38',
  '2': '01 10 30 41 43 08 48',
  '3': '01 10 30 41 43 34 24,34 45 47 38 18 07',
  '4': '38 30 06 46',
  '5': '40 10 04 13 33 45 47 38 18 07',
  '6': '30 20 03 07 18 38 47 45 34 14 05',
  '7': '00 40 18',
  '8': '14 03 01 10 30 41 43 34 14 05 07 18 38 47 45 34',
  '9': '18 28 45 41 30 10 01 03 14 34 43',
  ':': '03 03,07 07',
  '-': '04 34',
};

/** For tests: a dark 16:9 frame with light text at top centre. `size` and `y` are fractions of its height. */
export function frameShowing(text: string, height: number, { size = 0.012, y = 0.075 } = {}): Frame {
  const width = Math.round((height * 16) / 9);
  const rgba = new Uint8Array(width * height * 4).fill(30);
  const unit = (size * height) / 8;
  const advances = [...text].map((character) => (character === ':' ? 2.4 : 6.2) * unit);
  let left = (width - advances.reduce((sum, advance) => sum + advance, -2 * unit)) / 2;

  function dab(centreX: number, centreY: number): void {
    const radius = 0.55 * unit + 0.5;
    for (let row = Math.max(0, Math.floor(centreY - radius)); row <= centreY + radius; row++)
      for (let column = Math.floor(centreX - radius); column <= centreX + radius; column++) {
        const ink = Math.min(1, radius - Math.hypot(column + 0.5 - centreX, row + 0.5 - centreY));
        const at = (row * width + column) * 4;
        rgba.fill(Math.max(rgba[at]!, 30 + 200 * ink), at, at + 3);
      }
  }

  [...text].forEach((character, index) => {
    for (const stroke of STROKES[character]!.split(',')) {
      const points = stroke.split(' ').map((point) => ({ x: +point[0]!, y: +point[1]! - 4 }));
      points.slice(1).forEach((to, step) => {
        const from = points[step]!;
        for (let t = 0; t <= 1; t += 1 / 32)
          dab(
            left + (from.x + (to.x - from.x) * t) * unit,
            y * height + (from.y + (to.y - from.y) * t) * unit,
          );
      });
    }
    left += advances[index]!;
  });
  return { rgba, width, height };
}
