import { describe, expect, it } from 'vitest';
import { madeUpGame, riot, secondsOf } from '../../tests/games';
import { cutAt, type GameSoFar } from '../match/cut';
import { spawnsOf } from './spawns';
import { stateOf, type GameState } from './state';

type Events = Parameters<typeof madeUpGame>[0];

const gameAt = (clock: string, events: Events): GameSoFar =>
  cutAt(madeUpGame(events, { version: '10.8.1' }), secondsOf(clock));

const stateAt = (clock: string, events: Events): GameState => stateOf(gameAt(clock, events));

describe('a streak', () => {
  const kills = [riot.kill('5:00', 1, 6), riot.kill('7:00', 1, 7), riot.kill('9:00', 1, 8)];

  it.each([
    ['a kill', 6],
    ['an execution', 0],
  ])('ends with %s, and starts again from nothing', (_, killer) => {
    const events = [...kills, riot.kill('11:00', killer, 1), riot.kill('13:00', 1, 9)];
    expect(stateAt('10:59', events).players[0]).toMatchObject({ kills: 3, streak: 3 });
    expect(stateAt('11:00', events).players[0]).toMatchObject({ kills: 3, streak: 0 });
    expect(stateAt('13:00', events).players[0]).toMatchObject({ kills: 4, streak: 1 });
  });
});

describe('the Baron buff', () => {
  const baron = riot.monster('25:00', 2, 'BARON_NASHOR');
  const holdersAt = (clock: string, events: Events): number | undefined =>
    stateAt(clock, events).blue.baronBuff?.holders;

  it('is held by the takers until its time is up', () => {
    expect(stateAt('27:59', [baron]).blue.baronBuff).toEqual({ until: 28 * 60_000, holders: 5 });
    expect(stateAt('27:59', [baron]).red.baronBuff).toBeNull();
    expect(stateAt('28:00', [baron]).blue.baronBuff).toBeNull();
  });

  it('is lost by a holder who dies, and does not come back with them', () => {
    const events = [baron, riot.kill('25:20', 6, 1), riot.kill('25:25', 6, 3)];
    expect(holdersAt('25:30', events)).toBe(3);
    expect(stateAt('27:30', events).players[0]!.life).toBe('alive');
    expect(holdersAt('27:30', events)).toBe(3);
  });

  it('ends with its last holder', () => {
    const events = [baron, ...[1, 2, 3, 4, 5].map((victim) => riot.kill(`25:${victim}0`, 6, victim))];
    expect(holdersAt('25:45', events)).toBe(1);
    expect(stateAt('25:50', events).blue.baronBuff).toBeNull();
  });

  it('misses a player who was dead at the time, but not one who was back', () => {
    expect(holdersAt('26:30', [riot.kill('22:00', 6, 3), riot.kill('24:50', 6, 1), baron])).toBe(4);
  });
});

describe.each([
  ['blue', 2, 'red', 7],
  ['red', 7, 'blue', 2],
] as const)("%s's soul", (side, jungler, other, rival) => {
  const dragonsBy = (...killers: number[]): Events =>
    killers.map((killer, index) => riot.monster(`${6 * (index + 1)}:00`, killer, 'DRAGON', 'AIR_DRAGON'));
  const dueInPit = (events: Events): [string, number][] => {
    const game = gameAt('25:00', events);
    return spawnsOf(game, stateOf(game))
      .filter(({ monster }) => monster === 'dragon' || monster === 'elder')
      .map(({ monster, at }) => [monster, at / 60_000]);
  };

  it('comes with its fourth dragon, and brings the Elder six minutes later', () => {
    const events = dragonsBy(jungler, jungler, jungler, jungler);
    expect(stateAt('25:00', events)).toMatchObject({ [side]: { soul: true }, [other]: { soul: false } });
    expect(dueInPit(events)).toEqual([['elder', 30]]);
  });

  it("does not come with the game's fourth dragon", () => {
    const events = dragonsBy(jungler, rival, jungler, jungler);
    expect(stateAt('25:00', events)[side].soul).toBe(false);
    expect(dueInPit(events)).toEqual([['dragon', 29]]);
  });
});
