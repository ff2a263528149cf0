import { bySide } from '../lib/match/events';

/** Each figure is Blue's and then Red's. */
export const board = ({
  tags = ['BLG', 'TES'],
  kills = [0, 0],
  towers = [0, 0],
  gold = [20_000, 20_000],
} = {}) =>
  bySide((side) => {
    const at = Number(side === 'red');
    return { tag: tags[at], kills: kills[at], towers: towers[at], gold: gold[at] };
  });

/** A glimpse a second over each stretch: from one clock, up to another, with its figures. */
export const watch = (...stretches) =>
  stretches.flatMap(([from, until, figures]) =>
    Array.from({ length: until - from }, (_, second) => ({
      time: from + second,
      clock: from + second,
      board: board(figures),
    })),
  );

const AHEAD = { kills: [6, 3], towers: [2, 1], gold: [31_000, 28_500] };
const after = (kills, towers = [2, 1], seconds = 12, gold = [32_400, 29_100]) =>
  watch([1000, 1010, AHEAD], [1010, 1010 + seconds, { kills, towers, gold }]);

/** Between them they give every statement that a scoreboard can. */
export const SCENES = {
  level: watch([300, 301, { gold: [8000, 8100] }]),
  lead: watch([1000, 1001, AHEAD]),
  rout: watch([1500, 1501, { kills: [2, 14], towers: [0, 7], gold: [38_000, 50_500] }]),
  noGold: watch([1000, 1001, { kills: [6, 3], towers: [1, 1], gold: [null, null] }]),
  kill: after([7, 3]),
  turret: after([6, 3], [2, 2]),
  fight: after([9, 4]),
  fightAndTurret: after([8, 3], [3, 1]),
  underWay: after([8, 3], [2, 1], 4),
  trade: after([7, 3], [2, 2]),
  earlier: after([7, 3], [2, 1], 60),
  drift: watch([1000, 1100, AHEAD], [1100, 1160, { ...AHEAD, gold: [33_400, 29_000] }]),
  skipped: watch(
    [1000, 1005, AHEAD],
    [1300, 1305, { kills: [7, 8], towers: [2, 3], gold: [39_000, 41_000] }],
  ),
};
