import type { GameSoFar } from '../../../lib/match/cut';
import { gainerOf, isMajor, type MajorEvent, type Monster, type Side } from '../../../lib/match/events';
import { playerOf } from '../../../lib/match/game';
import type { Pen } from './film';
import { COLOURS, COLUMN, fillBox, write } from './pen';

const LINES = 6;
const FRESH_MS = 15_000;

const MONSTERS: Record<Monster, string> = {
  baron: 'Baron Nashor',
  dragon: 'a dragon',
  elder: 'the Elder Dragon',
  herald: 'the Rift Herald',
  grub: 'a void grub',
  atakhan: 'Atakhan',
};

function captionOf(event: MajorEvent, game: GameSoFar): string {
  const actor = event.player ? playerOf(game, event.player).name : game.tags[gainerOf(event)];
  if (event.type === 'ELITE_MONSTER_KILL') return `${actor} takes ${MONSTERS[event.monster]}`;
  if (event.type === 'CHAMPION_KILL') {
    const victim = playerOf(game, event.victim).name;
    return event.player ? `${actor} kills ${victim}` : `${victim} is executed`;
  }
  if (event.structure === 'nexus') return `${actor} takes a nexus turret`;
  const target = event.structure === 'inhibitor' ? 'inhibitor' : `${event.structure} turret`;
  return `${actor} takes the ${event.lane} ${target}`;
}

/** What a side has done lately, newest first. It gives no times, which could pass for the clock. */
export function drawFeed(pen: Pen, side: Side, game: GameSoFar): void {
  const x = COLUMN[side];
  const events = game.events.filter(isMajor).filter((event) => gainerOf(event) === side);
  write(pen, `LATEST FOR ${game.tags[side]}`, x, 412, { size: 11, weight: 750, colour: COLOURS[side] });
  for (const [line, event] of events.slice(-LINES).reverse().entries()) {
    const y = 428 + line * 34;
    const isFresh = game.now - event.timestamp < FRESH_MS;
    fillBox(pen, isFresh ? COLOURS[side] : COLOURS.panel, [x, y, COLUMN.width, 29], 6);
    write(pen, captionOf(event, game), x + 12, y + 14.5, {
      size: 14,
      weight: isFresh ? 750 : 500,
      colour: isFresh ? COLOURS.bar : COLOURS.muted,
      maxWidth: COLUMN.width - 24,
    });
  }
}
