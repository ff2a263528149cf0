import { expect, it } from 'vitest';
import { briefAt, final, madeUpGame, madeUpRiotGame, riot } from '../../tests/games';
import { readRiotGame } from '../match/riot/read-game';
import { allStatements } from './all-statements';
import { storyOf } from './story';

const brief = briefAt(final, '25:00');
const ofKind = (kind, moment = brief) => allStatements(moment).filter((statement) => statement.kind === kind);

it('is plain JSON with no name in it', () => {
  const json = JSON.stringify(allStatements(brief));
  expect(JSON.parse(json)).toStrictEqual(allStatements(brief));
  for (const { name, champion } of final.players)
    expect(json).not.toMatch(new RegExp(`${name}|${champion}|FNC`));
});

it('rests each statement on its own events', () => {
  const game = madeUpGame([
    riot.kill('21:50', 1, 6, [2], [5007, 10471]),
    riot.monster('22:00', 2, 'BARON_NASHOR'),
  ]);
  const { headline, statements } = storyOf(briefAt(game, '22:05'));
  const kill = { type: 'CHAMPION_KILL', timestamp: 1_310_000 };
  const baron = { type: 'ELITE_MONSTER_KILL', timestamp: 1_320_000 };
  expect([headline, ...statements.slice(0, 2)].map(({ events }) => events)).toEqual([
    [kill, baron],
    [kill],
    [baron],
  ]);
});

it('offers the story first, and then the state of the game', () => {
  expect(allStatements(brief).slice(0, 3)).toEqual(storyOf(brief).statements);
  const [kills] = ofKind('tally');
  expect(kills).toMatchObject({ what: 'kills', side: 'red', ours: 16, theirs: 6 });
  expect(kills.events).toHaveLength(22);
  expect(ofKind('playerDead').map(({ player }) => player)).toEqual(expect.arrayContaining([1, 3, 4, 5]));
  expect(ofKind('playerDead').map(({ player }) => player)).not.toContain(2);
  expect(['event', 'playerLine', 'earlierPlay'].map((kind) => ofKind(kind).length)).toEqual([6, 10, 6]);
  expect(ofKind('firstBlood')).toMatchObject([{ killer: 7, victim: 3 }]);
});

it('calls no far-off monster the next prize', () => {
  const early = briefAt(final, '5:00');
  expect(ofKind('spawnLater', early)).toEqual([]);
  expect(ofKind('timer', early)).toContainEqual(expect.objectContaining({ seconds: 900 }));
});

it('offers no total, first or unfinished play that a gap puts in doubt', () => {
  const files = madeUpRiotGame([riot.kill('10:00', 2, 7), riot.kill('14:55', 1, 6)]);
  files.timeline.frames.splice(15, 10);
  const kindsAt = (clock) =>
    allStatements(briefAt(readRiotGame(files), clock))
      .map(({ kind }) => kind)
      .filter((kind) => kind !== 'playerChampion');
  expect(kindsAt('20:00')).toEqual(['gapOpen', 'totalsUnsure', 'gap', 'earlierPlay']);
  const ofTheDraft = ['lateDraft', 'oddPick', 'teamPlan'];
  expect(kindsAt('27:00').filter((kind) => !ofTheDraft.includes(kind))).toEqual([
    'goldLevel',
    'gap',
    'earlierPlay',
  ]);
});

it('keeps the totals that a lost monster does not touch', () => {
  const lost = briefAt(madeUpGame([riot.event('21:00', 'ELITE_MONSTER_KILL', { killerId: 2 })]), '22:00');
  expect(ofKind('tallyTied', lost).map(({ what }) => what)).toEqual(['kills', 'turrets', 'inhibitors']);
});

it('counts the kills of a fight in which someone died twice', () => {
  const game = madeUpGame([riot.kill('3:00', 1, 6), riot.kill('3:10', 1, 7), riot.kill('3:20', 2, 6)]);
  expect(storyOf(briefAt(game, '3:35')).statements[0]).toMatchObject({ kind: 'fightWon', won: 3, lost: 0 });
});
