import { describe, expect, it } from 'vitest';
import { briefAt, final, madeUpGame, riot } from '../../tests/games';
import { cutAt } from '../match/cut';
import { replayedMoment } from './replayed';

const ward = (clock) => riot.event(clock, 'WARD_PLACED', { creatorId: 5, wardType: 'CONTROL_WARD' });
const buy = (clock, itemId, type = 'ITEM_PURCHASED') => riot.event(clock, type, { participantId: 4, itemId });

describe('plays', () => {
  it('joins Baron to the fight that came of it', () => {
    const { play, state, outlook } = briefAt(final, '25:00');
    expect(play).toMatchObject({ kind: 'teamfight', kills: { blue: 1, red: 4 }, underWay: false });
    expect(play.events[0].monster).toBe('baron');
    expect(play.place).toEqual({ area: 'lane', lane: 'mid', owner: 'blue' });
    expect(state.blue.players.filter(({ life }) => life !== 'dead').map(({ name }) => name)).toEqual([
      'Broxah',
    ]);
    expect(outlook[0]).toMatchObject({ kind: 'baron-buff', side: 'red' });
  });

  it('tells kills at opposite ends of the map as a trade', () => {
    const { play } = briefAt(final, '22:40');
    expect(play.kind).toBe('trade');
    expect(play.parts.map(({ kills }) => kills)).toEqual([
      { blue: 0, red: 3 },
      { blue: 1, red: 0 },
    ]);
  });

  it.each([
    ['10:15', 'gank'],
    ['17:05', 'objective'],
    ['17:38', 'pick'],
    ['26:25', 'siege'],
    ['26:51', 'ace'],
  ])('calls %s a %s', (clock, kind) => expect(briefAt(final, clock).play.kind).toBe(kind));

  it('knows a fight is under way from the past alone', () => {
    expect(['18:35', '18:50'].map((clock) => briefAt(final, clock).play.underWay)).toEqual([true, false]);
  });

  it('finds the play that a replay shows, and never one not yet seen live', () => {
    expect(replayedMoment(cutAt(final, 1400), 1335)).toBe(1366);
    expect(replayedMoment(cutAt(final, 1400), null)).toBe(1366);
    expect(replayedMoment(cutAt(final, 1345), 1335)).toBe(1345);
    expect(replayedMoment(cutAt(final, 500), null)).toBeNull();
  });
});

describe('the subject', () => {
  it('prefers a big event of the last 20 s to later trivia, and covers the whole second', () => {
    const game = madeUpGame([{ ...riot.kill('16:18', 1, 6), timestamp: 978_999 }, ward('16:20')]);
    expect(briefAt(game, '16:17').nearestEvent).toBeNull();
    expect(briefAt(game, '16:18').nearestEvent.type).toBe('CHAMPION_KILL');
    expect(briefAt(game, '16:38')).toMatchObject({
      event: { type: 'CHAMPION_KILL' },
      nearestEvent: { type: 'WARD_PLACED' },
    });
    expect(briefAt(game, '16:40').event.type).toBe('WARD_PLACED');
  });

  it('leads with a small event only when it matters', () => {
    const subject = (events, clock) => briefAt(madeUpGame(events), clock).subject;
    const sweep = [1, 2, 3, 4].map((i) =>
      riot.event(`21:0${i}`, 'WARD_KILL', { killerId: i, wardType: 'CONTROL_WARD' }),
    );
    expect(subject([ward('12:00'), buy('12:01', 1036)], '12:05').kind).toBe('quiet');
    expect(subject([buy('12:00', 3031)], '12:05')).toMatchObject({
      kind: 'core-item',
      item: 'Infinity Edge',
    });
    expect(subject([riot.event('6:30', 'LEVEL_UP', { participantId: 3, level: 6 })], '6:35').kind).toBe(
      'level-six',
    );
    expect(subject(sweep, '21:10')).toMatchObject({ kind: 'vision-sweep', side: 'blue' });
    expect(subject([riot.monster('20:10', 2, 'BARON_NASHOR'), ...sweep], '21:10').kind).toBe('quiet');
  });
});

describe("the patch's rules", () => {
  const due = (version, events, clock) =>
    Object.fromEntries(
      briefAt(madeUpGame(events, { version }), clock).spawns.map(({ monster, at }) => [monster, at / 60_000]),
    );
  const dragons = ['6:00', '12:00', '18:00', '24:00'].map((clock) =>
    riot.monster(clock, 2, 'DRAGON', 'FIRE_DRAGON'),
  );

  it('times each monster by its own patch, and says nothing where the rule is not known', () => {
    expect(due('8.19', dragons, '25:00')).toEqual({ baron: 20, dragon: 30 });
    expect(due('9.19', dragons, '25:00')).toEqual({ baron: 20, dragon: 29 });
    expect(due('11.15', dragons, '25:00')).toEqual({ baron: 20, elder: 30 });
    expect(due('15.23', [], '1:00')).toEqual({ dragon: 5, grub: 8, herald: 15, atakhan: 20, baron: 25 });
    expect(due('19.1', [], '1:00')).toEqual({});
  });

  it('has soul point only once souls exist', () => {
    const kinds = (version) =>
      briefAt(madeUpGame(dragons, { version }), '22:30').outlook.map(({ kind }) => kind);
    expect(kinds('11.15')[0]).toBe('soul-point');
    expect(kinds('9.19')).not.toContain('soul-point');
  });

  it('lets buffs run out and inhibitors return', () => {
    const game = madeUpGame([
      riot.monster('21:00', 2, 'BARON_NASHOR'),
      riot.building('22:00', 1, 200, 'MID_LANE', undefined, [11598, 11667]),
    ]);
    const at = (clock) => [
      briefAt(game, clock).state.blue.baronBuff !== null,
      briefAt(game, clock).state.red.openLanes.length,
    ];
    expect(['24:20', '24:31', '27:01'].map(at)).toEqual([
      [true, 1],
      [false, 1],
      [false, 0],
    ]);
  });
});

it('replays inventories through an undo, a transformation and a trinket swap', () => {
  const undo = riot.event('10:02', 'ITEM_UNDO', { participantId: 4, beforeId: 3031, afterId: 0 });
  const game = madeUpGame([
    ...[buy('5:00', 1038), buy('5:01', 3004), buy('10:00', 1038, 'ITEM_DESTROYED'), buy('10:00', 3031), undo],
    ...[buy('12:00', 3004, 'ITEM_DESTROYED'), buy('13:00', 3363)],
  ]);
  const items = (clock) => briefAt(game, clock).state.blue.players[3].items;
  expect(['10:01', '10:03', '13:00'].map(items)).toEqual([
    [3004, 3031, 3340],
    [3004, 1038, 3340],
    [1038, 3042, 3363],
  ]);
});
