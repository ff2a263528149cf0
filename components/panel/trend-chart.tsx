import { useId, type ReactNode } from 'react';
import { formatClock } from '../../lib/match/clock';
import { SIDES, type Side } from '../../lib/match/events';

const [WIDTH, HEIGHT] = [150, 56];

interface ChartProps {
  title: string;
  tags: Record<Side, string>;
  /** Game seconds, and a value from -1 (all red) to 1 (all blue). The last is now, and the axis ends there. */
  points: [number, number][];
  children: ReactNode;
}

export function TrendChart({ title, tags, points, children }: ChartProps): ReactNode {
  const id = useId();
  const now = points.at(-1)?.[0] ?? 0;
  const line = points
    .map(
      ([seconds, value]) =>
        `${(WIDTH * seconds) / Math.max(1, now)},${HEIGHT / 2 - value * (HEIGHT / 2 - 2)}`,
    )
    .join(' ');
  return (
    <figure className="trend">
      <figcaption>
        <h2 className="label">{title}</h2>
        <p>{children}</p>
      </figcaption>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden>
        <line x2={WIDTH} y1={HEIGHT / 2} y2={HEIGHT / 2} />
        {SIDES.map((side, half) => (
          <g key={side} className={side}>
            <clipPath id={`${id}${side}`}>
              <rect y={(half * HEIGHT) / 2} width={WIDTH} height={HEIGHT / 2} />
            </clipPath>
            <g clipPath={`url(#${id}${side})`}>
              <polygon points={`0,${HEIGHT / 2} ${line} ${WIDTH},${HEIGHT / 2}`} />
              <polyline points={line} />
            </g>
            <text x="3" y={half ? HEIGHT - 4 : 10}>
              {tags[side]}
            </text>
          </g>
        ))}
      </svg>
      <p className="axis" aria-hidden>
        <span>{formatClock(0)}</span>
        <span>{formatClock(now)}</span>
      </p>
    </figure>
  );
}
