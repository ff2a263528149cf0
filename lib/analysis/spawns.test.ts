import { expect, it } from 'vitest';
import { briefAt, madeUpGame, riot } from '../../tests/games';
import { formatClock } from '../match/clock';

const due = (version, clock, events = []) =>
  Object.fromEntries(
    briefAt(madeUpGame(events, { version }), clock).spawns.map(({ monster, at }) => [
      monster,
      formatClock(at / 1000),
    ]),
  );

it.each([
  ['14.7', { grub: '05:00', herald: '14:00', baron: '20:00' }],
  ['14.8', { grub: '06:00', herald: '14:00', baron: '20:00' }],
  ['15.8', { grub: '06:00', herald: '16:00', atakhan: '20:00', baron: '25:00' }],
  ['15.9', { grub: '08:00', herald: '15:00', atakhan: '20:00', baron: '25:00' }],
  ['16.1', { grub: '08:00', herald: '15:00', baron: '20:00' }],
])('knows the first spawns of %s', (version, spawns) => {
  expect(due(version, '1:00')).toEqual({ dragon: '05:00', ...spawns });
});

it('brings the grubs back one by one, then as a wave, then not at all', () => {
  const wave = (...clocks) => clocks.map((clock) => riot.monster(clock, 2, 'HORDE'));
  const second = (version, kills) => due(version, '11:00', kills).grub;
  const early = wave('8:10', '8:20', '8:30');
  expect(['14.7', '14.8', '15.8', '15.9'].map((v) => second(v, early))).toEqual([
    '12:10',
    '12:30',
    '12:30',
    undefined,
  ]);
  const late = wave('9:40', '9:50', '10:00');
  expect(['14.8', '15.8'].map((v) => second(v, late))).toEqual([undefined, '14:00']);
});

it('lets the Herald leave before each Baron', () => {
  expect(['14.8', '15.4', '16.4'].map((v) => 'herald' in due(v, '21:00'))).toEqual([false, true, false]);
});

it('brings Baron and the Elder back in 2026', () => {
  const dragons = ['6:00', '12:00', '18:00', '24:00'].map((clock) =>
    riot.monster(clock, 7, 'DRAGON', 'AIR_DRAGON'),
  );
  expect(due('16.4', '25:00', [...dragons, riot.monster('21:00', 2, 'BARON_NASHOR')])).toEqual({
    baron: '27:00',
    elder: '30:00',
  });
});

it('gives no timer for a monster that may have died unread', () => {
  const unread = riot.event('16:00', 'ELITE_MONSTER_KILL', { killerId: 2 });
  expect(due('16.4', '17:00', [unread])).toEqual({ baron: '20:00' });
});
