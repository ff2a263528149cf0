import type { ReactNode } from 'react';
import { t } from '../../lib/language/words';
import type { Brief } from '../../lib/analysis/brief';
import { gainerOf, type GameEvent, type MajorEvent } from '../../lib/match/events';
import { BARON_PIT, distance, DRAGON_PIT, MAP_SIZE, NEXUS, SITES, type Point } from '../../lib/match/map';

const PIN_RADIUS = 4.6;

const onDrawing = ({ x, y }: Point): Point => ({ x: (100 * x) / MAP_SIZE, y: 100 - (100 * y) / MAP_SIZE });

/** Kills in one fight land on top of each other, so each pin moves to the nearest free spot. */
function spreadPins(points: Point[]): Point[] {
  const pins: Point[] = [];
  const inside = (value: number): number => Math.min(100 - PIN_RADIUS, Math.max(PIN_RADIUS, value));
  for (const { x, y } of points) {
    const spiral = Array.from({ length: 200 }, (_, step) => {
      const [radius, angle] = [2 * Math.sqrt(step), 2.4 * step];
      return { x: inside(x + radius * Math.cos(angle)), y: inside(y + radius * Math.sin(angle)) };
    });
    pins.push(spiral.find((spot) => pins.every((pin) => distance(pin, spot) > 1.8 * PIN_RADIUS)) ?? { x, y });
  }
  return pins;
}

interface MapProps {
  brief: Brief;
  events: MajorEvent[];
  pointedAt: GameEvent | null;
}

export function RiftMap({ brief, events, pointedAt }: MapProps): ReactNode {
  const pins = spreadPins(events.map(onDrawing));
  return (
    <svg className="rift-map" viewBox="0 -9 100 118" role="img" aria-label={t('panel.evidence.map')}>
      <rect className="ground" width="100" height="100" rx="5" />
      <path className="river" d="M15 15C27 25 30 36 42 44S60 57 66 65 78 77 85 85" />
      <path className="lane" d="M8 89V22Q8 8 22 8H89M11 92H78Q92 92 92 78V11M10 90 90 10" />
      <path className="base blue" d="M0 66Q34 66 34 100H5Q0 100 0 95Z" />
      <path className="base red" d="M100 34Q66 34 66 0H95Q100 0 100 5Z" />
      {[BARON_PIT, DRAGON_PIT].map(onDrawing).map(({ x, y }) => (
        <circle key={x} className="pit" cx={x} cy={y} r="4.5" />
      ))}
      {Object.entries(NEXUS).map(([side, point]) => (
        <circle
          key={side}
          className={`site ${side}`}
          cx={onDrawing(point).x - (side === 'blue' ? 2 : -2)}
          cy={onDrawing(point).y + (side === 'blue' ? 2 : -2)}
          r="2.4"
        />
      ))}
      {SITES.map((site) => {
        const { x, y } = onDrawing(site);
        const className = `site ${brief.state.standing.includes(site) ? site.owner : 'fallen'}`;
        return site.structure === 'inhibitor' ? (
          <circle key={`${x} ${y}`} className={className} cx={x} cy={y} r="1.5" />
        ) : (
          <rect
            key={`${x} ${y}`}
            className={className}
            x={x - 1.5}
            y={y - 1.5}
            width="3"
            height="3"
            rx="0.6"
          />
        );
      })}
      <text className="owner blue" x="1" y="108">
        {brief.tags.blue}
      </text>
      <text className="owner red" x="99" y="-3">
        {brief.tags.red}
      </text>
      {events.map((event, index) => (
        <g
          key={index}
          className={`marker ${gainerOf(event)}`}
          opacity={pointedAt && pointedAt !== event ? 0.3 : 1}
          transform={`translate(${pins[index]!.x} ${pins[index]!.y})`}
        >
          <circle r={PIN_RADIUS} />
          <text y="2.2">{index + 1}</text>
        </g>
      ))}
    </svg>
  );
}
