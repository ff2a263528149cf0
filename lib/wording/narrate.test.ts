import { expect, it } from 'vitest';
import { briefAt, featuredGames, final, madeUpGame, riot } from '../../tests/games';
import { sweep } from '../../tools/fit/sweep';
import { describeEvent } from './describe-event';
import { narrate, narrationText } from './narrate';

const told = (game, clock, level?) => narrationText(narrate(briefAt(game, clock), level));

it('tells the play, what it cost and what to watch', () => {
  expect(told(final, '25:00')).toMatch(
    /^Baron, then four for one\. IG took Baron .* on FNC's side of mid.* Only Broxah is left to defend.* from about 6k to 9k gold\. Four of IG still hold the Baron buff/,
  );
});

it('explains terms to a newcomer', () => {
  expect(told(final, '25:00', 'newcomer')).toContain('Baron (a monster');
});

it('says when a fight is not over, and turns to the draft when nothing has happened', () => {
  expect(told(final, '18:35')).toContain('so far');
  const ward = riot.event('8:00', 'WARD_PLACED', { creatorId: 5, wardType: 'CONTROL_WARD' });
  expect(told(madeUpGame([ward]), '8:01')).toMatch(/Camille|Sion|Lee Sin/);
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

it("counts a jungler's enchantment as a major item, and gives no count beside an item it does not know", () => {
  const after = (itemId) => {
    const buy = (clock, itemId) => riot.event(clock, 'ITEM_PURCHASED', { participantId: 2, itemId });
    return told(madeUpGame([buy('8:00', itemId), buy('15:00', 3157)]), '15:05');
  };
  expect(after(1036)).toContain('a first major item');
  expect(after(1402)).toContain('a second major item');
  expect(after(3999)).toContain("Zhonya's Hourglass, a major item.");
});

it('does not put every victim of a moving fight in one place', () => {
  const fight = (second) =>
    told(madeUpGame([riot.kill('20:00', 1, 6, [2]), riot.kill('20:08', 2, 7, [1], second)]), '20:25');
  expect(fight([7500, 7500])).toMatch(/Fyn and Gax in the mid lane/);
  expect(fight([9866, 4414])).toMatch(/Fyn and Gax around /);
});

it("tells apart teams when one's tag ends with the other's", () => {
  const game = featuredGames.find(({ id }) => id === 'TRLH4_1002490653');
  expect(told({ ...game, tags: { blue: 'KT', red: 'SKT' } }, '33:30')).toMatch(/KT were .*, and SKT's lead/);
});
