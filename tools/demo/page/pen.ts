import type { Pen } from './film';

export const COLOURS = {
  page: '#0d1219',
  panel: '#151c27',
  bar: '#070a0e',
  line: '#293344',
  text: '#eef1f6',
  muted: '#93a0b3',
  gold: '#e6bf66',
  blue: '#62aaff',
  red: '#ff7480',
} as const;

export interface TextStyle {
  size: number;
  weight?: number;
  colour?: string;
  align?: CanvasTextAlign;
  maxWidth?: number;
}

/** Writes a line with the middle of its capitals at `y`. */
export function write(pen: Pen, text: string | number, x: number, y: number, style: TextStyle): void {
  pen.font = `${style.weight ?? 500} ${style.size}px Inter`;
  pen.fillStyle = style.colour ?? COLOURS.text;
  pen.textAlign = style.align ?? 'left';
  pen.fillText(String(text), x, y + style.size * 0.364, style.maxWidth);
}

export type Box = [x: number, y: number, width: number, height: number];

export function fillBox(pen: Pen, colour: string, box: Box, radius = 0): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.roundRect(...box, radius);
  pen.fill();
}

export function fillDisc(pen: Pen, colour: string, x: number, y: number, radius: number): void {
  fillBox(pen, colour, [x - radius, y - radius, 2 * radius, 2 * radius], radius);
}

/** The left edge of each side's column, on either side of the map. */
export const COLUMN = { blue: 32, red: 936, width: 312 } as const;
