import { useId, type ReactNode } from 'react';
import { formatClock } from '../../lib/match/clock';
import { SIDES, type Side } from '../../lib/match/events';

const [WIDTH, HEIGHT] = [150, 56];

/** Game seconds, and a value from -1 (all red) to 1 (all blue). */
type Point = [number, number];

interface ChartProps {
  title: string;
  tags: Record<Side, string>;
  /** The last point is now, and the axis ends there. */
  lines: Point[][];
  children: ReactNode;
}

function Plot({ tags, lines }: Pick<ChartProps, 'tags' | 'lines'>): ReactNode {
  const id = useId();
  const [from, now] = [lines[0]![0]![0], lines.at(-1)!.at(-1)![0]];
  const place = ([seconds, value]: Point): string =>
    `${(WIDTH * (seconds - from)) / Math.max(1, now - from)},${HEIGHT / 2 - value * (HEIGHT / 2 - 2)}`;
  const pathOf = (line: Point[]): string => `M${line.map(place).join(' ')} h0`;
  const areaOf = (line: Point[]): string => pathOf([[line[0]![0], 0], ...line, [line.at(-1)![0], 0]]);
  return (
    <>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden>
        <line x2={WIDTH} y1={HEIGHT / 2} y2={HEIGHT / 2} />
        {SIDES.map((side, half) => (
          <g key={side} className={side}>
            <clipPath id={`${id}${side}`}>
              <rect y={(half * HEIGHT) / 2} width={WIDTH} height={HEIGHT / 2} />
            </clipPath>
            <g clipPath={`url(#${id}${side})`}>
              <path className="area" d={lines.map(areaOf).join('')} />
              <path className="course" d={lines.map(pathOf).join('')} />
            </g>
            <text x="3" y={half ? HEIGHT - 4 : 10}>
              {tags[side]}
            </text>
          </g>
        ))}
      </svg>
      <p className="axis" aria-hidden>
        <span>{formatClock(from)}</span>
        <span>{formatClock(now)}</span>
      </p>
    </>
  );
}

export function TrendChart({ title, tags, lines, children }: ChartProps): ReactNode {
  return (
    <figure className="trend">
      <figcaption>
        <h2 className="label">{title}</h2>
        <p>{children}</p>
      </figcaption>
      {lines.flat().length > 1 && <Plot tags={tags} lines={lines} />}
    </figure>
  );
}
