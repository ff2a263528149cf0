import type { TeamState } from '../../../lib/analysis/state';
import type { Side } from '../../../lib/match/events';
import { WIDTH, type Pen } from './film';
import { COLOURS, COLUMN, fillBox, fillDisc, write } from './pen';

const thousands = (gold: number): string => `${(gold / 1000).toFixed(1)}k`;

/** A team's half of the bar along the top, mirrored about the centre. */
export function drawTeamTotals(pen: Pen, side: Side, team: TeamState): void {
  const at = (offset: number): number => WIDTH / 2 + (side === 'blue' ? -offset : offset);
  const strong = { size: 22, weight: 800, colour: COLOURS[side], align: 'center' } as const;
  write(pen, team.kills, at(30), 18, strong);
  write(pen, team.tag, at(338), 19, { ...strong, maxWidth: 64 });

  const totals = { GOLD: thousands(team.gold), TURRETS: team.towers, DRAGONS: team.dragons };
  Object.entries(totals).forEach(([label, value], index) => {
    const x = at(136 + index * 64);
    write(pen, value, x, 13, { size: 15, weight: 650, align: 'center' });
    write(pen, label, x, 29, { size: 9, weight: 650, colour: COLOURS.muted, align: 'center' });
  });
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
