import type { GameSoFar } from '../../../lib/match/cut';
import { gainerOf, isMajor, SIDES } from '../../../lib/match/events';
import { BARON_PIT, DRAGON_PIT, MAP_SIZE, NEXUS, SITES, type Point, type Site } from '../../../lib/match/map';
import { WIDTH, type Pen } from './film';
import { COLOURS, fillBox, fillDisc, write } from './pen';

const SIZE = 540;
const LEFT = (WIDTH - SIZE) / 2;
const TOP = 88;
const MARK_SECONDS = 60;
const RIPPLE_SECONDS = 6;

const GROUND = { jungle: '#14261f', path: '#1b3128', lane: '#34423a', river: '#173f52', pit: '#0f2c3a' };
const BASES = { blue: '#1a3252', red: '#482129' };

type Line = [x: number, y: number][];

// In map units, for blue's half. Red's half is the same, turned about the centre.
// prettier-ignore
const HALF: Record<'river' | 'lane' | 'path', Line[]> = {
  river: [[[2300, 12500], [3600, 10000], [5600, 8900], [7450, 7450]]],
  lane: [[[1250, 1500], [1250, 11800], [1900, 13000], [3100, 13650], [13400, 13650]], [[1500, 1500], [7450, 7450]]],
  path: [
    [[1300, 8000], [3400, 7700], [4300, 6200], [5200, 5200]],
    [[3400, 7700], [4400, 9400]],
    [[3400, 7700], [2900, 5600], [2700, 4000]],
    [[5600, 5600], [7200, 4700], [8000, 3000], [8200, 1300]],
    [[4000, 2700], [6200, 3300], [8000, 3000], [11200, 3100]],
    [[7200, 4700], [8700, 6200]],
  ],
};

const onScreen = ({ x, y }: Point): [number, number] => [
  LEFT + (x / MAP_SIZE) * SIZE,
  TOP + (1 - y / MAP_SIZE) * SIZE,
];

function stroke(pen: Pen, colour: string, width: number, trace: () => void): void {
  Object.assign(pen, { strokeStyle: colour, lineWidth: width, lineCap: 'round', lineJoin: 'round' });
  pen.beginPath();
  trace();
  pen.stroke();
}

function drawWays(pen: Pen, kind: keyof typeof HALF, width: number): void {
  const turned = (line: Line): Line => line.map(([x, y]) => [MAP_SIZE - x, MAP_SIZE - y]);
  for (const line of [...HALF[kind], ...HALF[kind].map(turned)]) {
    stroke(pen, GROUND[kind], width, () => line.forEach(([x, y]) => pen.lineTo(...onScreen({ x, y }))));
  }
}

function drawSite(pen: Pen, site: Site, isStanding: boolean): void {
  const [x, y] = onScreen(site);
  if (!isStanding) return fillDisc(pen, '#ffffff30', x, y, 3);
  if (site.structure === 'inhibitor') return fillDisc(pen, COLOURS[site.owner], x, y, 5);
  fillBox(pen, COLOURS.bar, [x - 7, y - 9, 14, 18], 4);
  fillBox(pen, COLOURS[site.owner], [x - 5, y - 7, 10, 14], 2);
}

export function drawMap(pen: Pen, standing: Site[]): void {
  pen.save();
  fillBox(pen, GROUND.jungle, [LEFT, TOP, SIZE, SIZE], 12);
  pen.clip();
  drawWays(pen, 'path', 13);
  drawWays(pen, 'river', 42);
  for (const [name, pit] of Object.entries({ BARON: BARON_PIT, DRAGON: DRAGON_PIT })) {
    const [x, y] = onScreen(pit);
    fillDisc(pen, GROUND.river, x, y, 32);
    fillDisc(pen, GROUND.pit, x, y, 27);
    write(pen, name, x, y, { size: 9, weight: 700, colour: COLOURS.muted, align: 'center' });
  }
  drawWays(pen, 'lane', 26);
  fillDisc(pen, BASES.blue, LEFT, TOP + SIZE, 202);
  fillDisc(pen, BASES.red, LEFT + SIZE, TOP, 202);
  for (const side of SIDES) fillDisc(pen, COLOURS[side], ...onScreen(NEXUS[side]), 11);
  for (const site of SITES) drawSite(pen, site, standing.includes(site));
  pen.restore();
}

/** Crosses for kills and rings for objectives, in the colour of the side that gained, fading with age. */
export function drawRecentEvents(pen: Pen, game: GameSoFar, gameTime: number): void {
  for (const event of game.events.filter(isMajor)) {
    const age = Math.max(0, gameTime - event.timestamp / 1000);
    if (age >= MARK_SECONDS) continue;
    const [x, y] = onScreen(event);
    const colour = COLOURS[gainerOf(event)];
    const ring = (radius: number): void =>
      stroke(pen, colour, 3, () => pen.arc(x, y, radius, 0, 2 * Math.PI));

    pen.globalAlpha = 1 - age / MARK_SECONDS;
    if (event.type === 'CHAMPION_KILL') {
      for (const dx of [-6, 6])
        stroke(pen, colour, 4, () => (pen.moveTo(x - dx, y - 6), pen.lineTo(x + dx, y + 6)));
    } else ring(event.type === 'BUILDING_KILL' ? 12 : 27);
    pen.globalAlpha = Math.max(0, 1 - age / RIPPLE_SECONDS);
    ring(34 + age * 5);
  }
  pen.globalAlpha = 1;
}
