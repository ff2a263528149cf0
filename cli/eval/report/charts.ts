import * as Plot from '@observablehq/plot';
import { parseHTML } from 'linkedom';
import type { Rate } from '../statistics';
import { percent } from './tables';

export interface Row extends Rate {
  label: string;
  /** Rows of one group share a panel. */
  group: string;
}

const ROW_HEIGHT = 26;
const CHARACTER_WIDTH = 7.2;
const WIDTH = 1090;
/** Beside each panel, for its figures. */
const GUTTER = 72;

/** Rates with their intervals, as SVG. `parity` draws the line at which neither side is preferred. */
export function rateChart(rows: Row[], { parity = false } = {}): string {
  const labels = [...new Set(rows.map(({ label }) => label))];
  const groups = [...new Set(rows.map(({ group }) => group))];
  const marginLeft = 24 + CHARACTER_WIDTH * Math.max(...labels.map(({ length }) => length));
  const step = Math.max(240, (WIDTH - marginLeft) / groups.length);
  const place = { y: 'label', fx: 'group' };
  return Plot.plot({
    document: parseHTML('<!doctype html><html></html>').document,
    width: marginLeft + groups.length * step,
    height: 62 + ROW_HEIGHT * labels.length,
    marginLeft,
    marginRight: GUTTER,
    marginTop: 32,
    marginBottom: 30,
    x: {
      domain: [0, 1],
      ticks: [0, 0.25, 0.5, 0.75, 1],
      tickFormat: percent,
      tickSize: 0,
      grid: true,
      label: null,
    },
    y: { domain: labels, tickSize: 0, tickPadding: 14, label: null },
    fx: { domain: groups, label: null, paddingInner: GUTTER / step, paddingOuter: 0 },
    marks: [
      Plot.axisFx({ fontWeight: 650, label: null }),
      parity ? Plot.ruleX([0.5], { strokeDasharray: '3 3', strokeOpacity: 0.6 }) : null,
      Plot.ruleY(rows, {
        ...place,
        x1: 'low',
        x2: 'high',
        stroke: 'var(--accent)',
        strokeWidth: 6,
        strokeOpacity: 0.3,
      }),
      Plot.dot(rows, { ...place, x: 'rate', r: 4.5, fill: 'var(--accent)' }),
      Plot.text(rows, {
        ...place,
        x: 1,
        dx: 50,
        textAnchor: 'end',
        fontWeight: 600,
        text: ({ rate }: Row) => percent(rate),
      }),
    ],
  }).toString();
}
