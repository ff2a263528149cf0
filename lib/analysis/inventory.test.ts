import { expect, it } from 'vitest';
import { briefAt, madeUpRiotGame, riot } from '../../tests/games';
import { readRiotGame } from '../match/riot/read-game';

/** One player's story: `'5:00 +1001 -1036'` buys and destroys items in one millisecond. */
function playerWith(id, steps, { version = '16.4', seat = {}, others = [] } = {}) {
  const events = steps.flatMap((step) => {
    const [clock, ...deeds] = step.split(' ');
    const kinds = { '+': 'PURCHASED', '-': 'DESTROYED', $: 'SOLD' };
    return deeds.map((deed) => riot.item(clock, kinds[deed[0]], id, Number(deed.slice(1))));
  });
  const files = madeUpRiotGame([...events, ...others], { version });
  Object.assign(files.match.participants[id - 1], seat);
  const game = readRiotGame(files);
  const at = (clock) => briefAt(game, clock).state.players[id - 1];
  return { at, items: (clock) => at(clock).items.slice(0, -1) };
}

it("upgrades the mid laner's boots, whether bought before the quest ends or after", () => {
  const before = playerWith(3, ['5:00 +3006', '13:00 -1201 -3006', '20:00 $3172']);
  expect(['12:59', '13:00', '20:00'].map(before.items)).toEqual([[3006], [3172], []]);
  const after = playerWith(3, ['5:00 +1001', '12:00 -1201', '14:00 -1001 -3111 +3111']);
  expect(['12:00', '14:00'].map(after.items)).toEqual([[1001], [3173]]);
});

it("keeps the bottom laner's boots, as a seventh item", () => {
  const { items } = playerWith(4, [
    '5:00 +3020',
    '14:00 -1202 -3020',
    '25:00 +1056 +6655 +4645 +3089 +3135 +3157',
  ]);
  expect(items('25:00')).toEqual([3020, 1056, 6655, 4645, 3089, 3135, 3157]);
});

it('undoes the last deal when Riot gives no id', () => {
  const undo = riot.event('15:03', 'ITEM_UNDO', { participantId: 3, beforeId: 0, afterId: 0, goldGain: 900 });
  const { items } = playerWith(3, ['5:00 +1001', '15:00 -1001 +3047', '15:06 -1001 +3111'], {
    others: [undo],
  });
  expect(['15:00', '15:03', '15:06'].map(items)).toEqual([[3047], [1001], [3111]]);
});

it('gives the support the item that nobody bought, and follows its upgrades', () => {
  const others = [riot.item('0:00', 'PURCHASED', 0, 3865)];
  const steps = ['0:05 +3340', '8:00 -3865', '13:00 -3866', '13:05 -3867'];
  const { items } = playerWith(5, steps, { version: '15.12', others });
  expect(['2:00', '8:00', '13:00', '14:00'].map(items)).toEqual([[3865], [3866], [3867], [3867]]);
  expect(playerWith(5, [...steps.slice(0, 3), '13:05 -3867 +3871']).items('14:00')).toEqual([3871]);
  expect(playerWith(4, ['0:05 +3340'], { others }).items('2:00')).toEqual([]);
});

it("does not take a support's ward for the end of the quest", () => {
  const { at } = playerWith(5, ['3:00 -2055 -1203 +2055', '13:00 -3866']);
  expect([at('12:59').quest, at('13:00').quest]).toEqual([null, { role: 'support', at: 780_000 }]);
});

it('lets Viego keep his items through a possession, and nobody else', () => {
  const steps = [
    '0:05 +1102 +2003',
    '5:00 -2003',
    '12:00 +6672',
    '13:00 -6672 -1102',
    '13:08 -3070 -1201',
    '16:00 -1102',
  ];
  const viego = playerWith(2, steps, { seat: { championId: 234 } });
  expect(['13:30', '16:00'].map(viego.items)).toEqual([[1102, 6672], [6672]]);
  expect(viego.at('16:00').quest).toBeNull();
  expect(playerWith(2, steps).items('13:30')).toEqual([]);
});

it("hands out the rune's boots at 12:00, and 45 s sooner for a takedown", () => {
  const seat = { perks: { styles: [{ selections: [{ perk: 8304 }] }] } };
  const { items } = playerWith(1, ['0:05 +3340'], { seat, others: [riot.kill('5:00', 2, 6, [1])] });
  expect(['11:14', '11:15'].map(items)).toEqual([[], [2422]]);
});
