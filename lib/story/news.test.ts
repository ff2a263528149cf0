import { describe, expect, it } from 'vitest';
import { briefAt, cardAt, madeUpGame, riot } from '../../tests/games';
import { faultsOf } from '../../tools/fit/sweep';
import { checkSentence } from '../../cli/eval/fact-check/check-sentence';

const of2026 = (events) => madeUpGame(events, { version: '16.4' });

function told(game, clock) {
  expect(faultsOf(briefAt(game, clock))).toEqual([]);
  return cardAt(game, clock);
}

describe('the soul', () => {
  const dragons = ['6:00', '12:00', '18:00', '24:00'].map((clock) =>
    riot.monster(clock, 7, 'DRAGON', 'FIRE_DRAGON'),
  );
  const atPit = (clock, killer, victim) => riot.kill(clock, killer, victim, [], [9800, 4400]);
  const atBase = [1, 2, 3].map((i) => riot.kill(`24:2${i}`, 1, 5 + i, [2], [11500, 11500]));
  const turret = riot.building('24:25', 1, 200, 'MID_LANE', 'BASE_TURRET', [11134, 11207]);

  it.each([
    ['alone', [], '24:05'],
    ['in a trade', [riot.monster('24:02', 2, 'BARON_NASHOR')], '24:05'],
    ['after a fight', [atPit('23:50', 7, 1), atPit('23:52', 7, 2)], '24:05'],
    ['before a lost fight', [atPit('24:05', 1, 7), atPit('24:07', 1, 8)], '24:25'],
    ['beside a later play', [...atBase, turret], '24:30'],
    ['in a lull', [riot.building('24:10', 1, 200, 'TOP_LANE', 'OUTER_TURRET', [4318, 13875])], '26:00'],
  ])('is told %s', (_, events, clock) =>
    expect(told(of2026([...dragons, ...events]), clock)).toMatch(/\bsoul\b/),
  );

  it('is not the third dragon, nor the fourth before there were souls', () => {
    expect(told(of2026(dragons), '18:05')).not.toMatch(/dragon soul|with it the soul/i);
    expect(told(madeUpGame(dragons), '24:05')).not.toMatch(/soul/);
  });
});

it('tells a finished quest, in a lull or beside a play, and not before', () => {
  const quest = riot.item('13:00', 'DESTROYED', 3, 1201);
  expect(told(of2026([quest]), '13:05')).toContain("Cyr's Irelia has finished the mid role quest");
  expect(told(of2026([quest, riot.kill('13:02', 1, 6)]), '13:05')).toMatch(/Fyn.*mid role quest/);
  const check = (clock) =>
    checkSentence('Cyr has finished the mid role quest.', briefAt(of2026([quest]), clock));
  expect([check('12:59'), check('13:00')]).toEqual(['objective', null]);
});

it('tells the feats at the second that a side wins', () => {
  const lost = (clock, teamId, featType) =>
    riot.event(clock, 'FEAT_UPDATE', { teamId, featType, featValue: 1001 });
  const game = madeUpGame([lost('7:00', 200, 0), lost('14:00', 100, 1), lost('17:00', 100, 2)], {
    version: '15.4',
  });
  expect(told(game, '14:05')).not.toMatch(/Feats/);
  expect(told(game, '17:05')).toContain('ZZZ have won the Feats of Strength');
  expect(checkSentence('AAA have won the Feats of Strength.', briefAt(game, '17:05'))).toBe('objective');
});

it('stands Nexus turrets up again after three minutes, from 2025', () => {
  const nexus = (clock, at) => riot.building(clock, 8, 100, 'MID_LANE', 'NEXUS_TURRET', at);
  const events = [
    riot.building('29:30', 8, 100, 'MID_LANE', undefined, [3203, 3208]),
    nexus('30:00', [1748, 2270]),
    nexus('30:05', [2177, 1807]),
  ];
  const game = of2026([...events, nexus('34:00', [1748, 2270])]);
  const guards = (of, clock) =>
    briefAt(of, clock).state.standing.filter((s) => s.owner === 'blue' && s.structure === 'nexus').length;
  expect(['32:58', '33:00', '33:05', '34:02'].map((clock) => guards(game, clock))).toEqual([0, 1, 2, 1]);
  expect(guards(madeUpGame(events, { version: '14.24' }), '33:05')).toBe(0);
  expect(told(game, '32:20')).toContain('exposed until a Nexus turret is back in about 40 seconds');
  expect(told(game, '34:02')).toContain("AAA's other Nexus turret is standing again");
  expect(told(game, '34:02')).not.toMatch(/exposed/);
});

it("opens the game and names the top pit by the patch's own clock", () => {
  const opening = (version, clock) => told(madeUpGame([], { version }), clock);
  expect(opening('15.4', '0:20')).toContain('starting positions');
  expect(opening('15.4', '0:45')).not.toContain('waves have spawned');
  expect(opening('16.4', '0:45')).toContain('waves have spawned');
  expect(opening('16.4', '1:30')).not.toMatch(/starting positions|about to begin/);
  const atPit = (version) =>
    told(madeUpGame([riot.kill('22:00', 1, 6, [], [5007, 10471])], { version }), '22:02');
  expect(atPit('15.4')).toContain('in the top river');
  expect(atPit('16.4')).toContain('at the Baron pit');
});

it('names and checks the items of a shop that is passed', () => {
  const shop = { 2999: { name: 'Zorblat Edge', kind: 'core' } };
  const game = { ...of2026([riot.item('12:00', 'PURCHASED', 4, 2999)]), shop };
  expect(told(game, '12:05')).toMatch(/has (completed|finished) Zorblat Edge/);
  expect(checkSentence('Arc has Zorblat Edge.', briefAt(game, '12:05'))).toBe('objective');
});
