import type { TeamState } from '../../../lib/analysis/state';
import type { Side } from '../../../lib/match/events';
import { WIDTH, type Pen } from './film';
import { COLOURS, COLUMN, fillBox, fillDisc, write } from './pen';

const thousands = (gold: number): string => `${(gold / 1000).toFixed(1)}k`;

const ROW = 19;

/** Outlines in a square of 16. */
const ICONS = {
  gold: 'M1 4a7 3 0 0 1 14 0a7 3 0 0 1-14 0ZM1 7q7 5 14 0v2q-7 5-14 0ZM1 11q7 5 14 0v2q-7 5-14 0Z',
  towers: 'M3 0h2v2h2V0h2v2h2V0h2v5l-2 2v6l3 3H2l3-3V7L3 5Z',
  dragons: 'M0 1l6 4l2-3l2 3l6-4l-2 8l-4 2l-2 5l-2-5l-4-2Z',
};

function drawIcon(pen: Pen, outline: string, x: number): void {
  pen.save();
  pen.translate(x - 8, ROW - 8);
  pen.fillStyle = COLOURS.gold;
  pen.fill(new Path2D(outline));
  pen.restore();
}

/** A team's half of the bar along the top, in the order that broadcasts use, so that the reader can read it. */
export function drawTeamTotals(pen: Pen, side: Side, team: TeamState): void {
  const at = (offset: number): number => WIDTH / 2 + (side === 'blue' ? -offset : offset);
  const strong = { size: 22, weight: 700, colour: COLOURS[side], align: 'center' } as const;
  write(pen, team.kills, at(30), ROW, strong);
  write(pen, team.tag, at(338), ROW, { size: 20, weight: 600, align: 'center', maxWidth: 64 });

  const totals = [
    { icon: ICONS.gold, text: thousands(team.gold), offset: 84 },
    { icon: ICONS.towers, text: team.towers, offset: 180 },
    { icon: ICONS.dragons, text: team.dragons, offset: 244 },
  ];
  for (const { icon, text, offset } of totals) {
    drawIcon(pen, icon, at(offset));
    write(pen, text, at(offset + 16), ROW, {
      size: 17,
      weight: 600,
      align: side === 'blue' ? 'right' : 'left',
    });
  }
}

export function drawPlayers(pen: Pen, side: Side, team: TeamState): void {
  const x = COLUMN[side];
  const right = x + COLUMN.width - 14;
  team.players.forEach((player, seat) => {
    const y = 88 + seat * 60;
    const isDead = player.life === 'dead';
    fillBox(pen, COLOURS.panel, [x, y, COLUMN.width, 54], 8);
    pen.globalAlpha = isDead ? 0.4 : 1;
    fillDisc(pen, isDead ? COLOURS.muted : COLOURS[side], x + 29, y + 27, 16);
    write(pen, player.level, x + 29, y + 27, { size: 15, weight: 800, colour: COLOURS.bar, align: 'center' });
    write(pen, player.name, x + 56, y + 18, { size: 17, weight: 700, maxWidth: 150 });
    write(pen, player.champion, x + 56, y + 38, { size: 13, colour: COLOURS.muted });
    const score = `${player.kills} / ${player.deaths} / ${player.assists}`;
    write(pen, score, right, y + 18, { size: 16, weight: 650, align: 'right' });
    write(pen, thousands(player.gold), right, y + 38, { size: 13, colour: COLOURS.gold, align: 'right' });
    pen.globalAlpha = 1;
  });
}
