import { expect, it } from 'vitest';
import { briefAt, featuredGames, final, madeUpGame, riot } from '../../../tests/games';
import { sweep } from '../../../tools/fit/sweep';
import { describeEvent } from '../describe-event';
import { narrate, narrationText } from './narrate';

const told = (game, clock, level?) => narrationText(narrate(briefAt(game, clock), level));

it('tells the play, what it cost and what to watch', () => {
  expect(told(final, '25:00')).toMatch(
    /^Baron, then four for one\. IG took Baron .* on FNC's side of mid.* Only Broxah is left to defend.* from about 6k to 9k gold\. Watch the mid base turret/,
  );
});

it('explains terms to a newcomer', () => {
  expect(told(final, '25:00', 'newcomer')).toContain('Baron (a monster');
});

it('says when a fight is not over, and when nothing has happened', () => {
  expect(told(final, '18:35')).toContain('so far');
  const ward = riot.event('8:00', 'WARD_PLACED', { creatorId: 5, wardType: 'CONTROL_WARD' });
  expect(told(madeUpGame([ward]), '8:01')).toMatch(/No kills or objectives yet|Nobody has died/);
  expect(told(madeUpGame([ward]), '8:01')).not.toMatch(/ward/);
});

it('varies its words from moment to moment', () => {
  const wordings = new Set(
    ['10:14', '10:15', '10:16', '10:17', '10:18', '10:19'].map((clock) => told(final, clock)),
  );
  expect(wordings.size).toBeGreaterThan(2);
});

it('credits nobody for id 0, gives no team a soul meant for none, and shows no id', () => {
  const game = madeUpGame([
    riot.event('9:00', 'TURRET_PLATE_DESTROYED', { teamId: 200, killerId: 0, laneType: 'MID_LANE' }),
    riot.event('10:00', 'DRAGON_SOUL_GIVEN', { teamId: 0, name: 'Ocean' }),
    riot.event('11:00', 'ITEM_PURCHASED', { participantId: 7, itemId: 9999 }),
  ]);
  expect(game.events.map((event) => describeEvent(event, game))).toEqual([
    'AAA break a turret plate in the mid lane',
    'The dragon soul on offer is Ocean',
    "ZZZ's Gax buys an item",
  ]);
});

it('is short, clean and true at every half minute of the featured games', () => {
  const { moments, faults } = sweep(featuredGames, 30);
  expect(moments).toBeGreaterThan(1500);
  expect(faults).toEqual([]);
});
