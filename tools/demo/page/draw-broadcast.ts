import { stateOf } from '../../../lib/analysis/state';
import { cutAt } from '../../../lib/match/cut';
import { SIDES } from '../../../lib/match/events';
import type { Game, Lineup } from '../../../lib/match/game';
import { SITES } from '../../../lib/match/map';
import { boardAt } from '../../screen/made-up-readings';
import type { Scene } from '../video-script';
import { drawFeed } from './draw-feed';
import { drawMap, drawRecentEvents } from './draw-map';
import { drawPlayers, drawTeamTotals } from './draw-scoreboard';
import { HEIGHT, WIDTH, type Pen } from './film';
import { broadcastClock } from './format-time';
import { COLOURS, COLUMN, fillBox, write } from './pen';

const CENTRE = WIDTH / 2;
const BANNERS: Partial<Record<Scene['kind'], string>> = { replay: 'REPLAY', pause: 'GAME PAUSED' };

/** Where and how large broadcasts show it: centred at 7% of the height, in digits 10 px tall at 720p. */
function drawClock(pen: Pen, gameTime: number): void {
  fillBox(pen, COLOURS.bar, [CENTRE - 60, 30, 120, 36], 6);
  write(pen, broadcastClock(gameTime), CENTRE, 0.07 * HEIGHT, { size: 13.5, weight: 600, align: 'center' });
}

function drawTitleCard(pen: Pen, title: string, lineup: Lineup | null): void {
  write(pen, title, CENTRE, 360, { size: 44, weight: 750, colour: COLOURS.gold, align: 'center' });
  if (!lineup) return;
  for (const side of SIDES) {
    const x = COLUMN[side];
    write(pen, lineup.tags[side], x, 150, { size: 44, weight: 800, colour: COLOURS[side] });
    const team = lineup.players.filter((player) => player.side === side);
    team.forEach(({ champion, name }, seat) => {
      const y = 200 + seat * 72;
      fillBox(pen, COLOURS.panel, [x, y, COLUMN.width, 62], 8);
      write(pen, champion, x + 18, y + 22, { size: 20, weight: 700 });
      write(pen, name, x + 18, y + 44, { size: 14, colour: COLOURS.muted });
    });
  }
}

function drawPlay(pen: Pen, game: Game, { gameTime, showsScore }: Scene): void {
  // The same cut as the commentary's, so the picture cannot run ahead of its clock.
  const soFar = cutAt(game, gameTime);
  const state = stateOf(soFar);
  drawMap(pen, state.standing);
  drawRecentEvents(pen, soFar, gameTime);
  for (const side of SIDES) {
    // Our estimate of the gold can overshoot the next snapshot, which a broadcast never does.
    const { gold } = boardAt(game, gameTime)[side];
    if (showsScore) drawTeamTotals(pen, side, { ...state[side], gold: gold! });
    drawPlayers(pen, side, state[side]);
    drawFeed(pen, side, soFar);
  }
}

/** One frame of the replay. With no game there is an empty map, and still a clock. */
export function drawBroadcast(pen: Pen, scene: Scene, game: Game | null): void {
  fillBox(pen, COLOURS.page, [0, 0, WIDTH, HEIGHT]);
  write(pen, 'DEMO REPLAY', COLUMN.blue, 24, { size: 13, weight: 750, colour: COLOURS.gold });
  write(pen, 'Drawn from the match record', COLUMN.blue, 44, { size: 13, colour: COLOURS.muted });
  if (scene.kind === 'draft') return drawTitleCard(pen, 'Champion select', game);
  if (scene.kind === 'after-game') return drawTitleCard(pen, 'Game over', game);

  fillBox(pen, COLOURS.bar, [CENTRE - 380, -8, 760, 46], 8);
  if (game) drawPlay(pen, game, scene);
  else drawMap(pen, SITES);
  if (scene.showsClock) drawClock(pen, scene.gameTime);

  const banner = BANNERS[scene.kind];
  const style = { size: 22, weight: 800, colour: COLOURS.gold, align: 'right' } as const;
  if (banner) write(pen, banner, COLUMN.red + COLUMN.width, 32, style);
}
