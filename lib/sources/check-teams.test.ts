import { expect, it } from 'vitest';
import { teamsDisagree } from './check-teams';

it.each([
  ['Gen.G/T1', 'T1 GEN', false],
  ['Kiwoom DRX/BNK FEARX', 'FOX DRX', false],
  ['Gen.G/T1', 'Blue Red', false],
  ['Gen.G/T1', 'XYZ t1', false],
  ['T1 Esports Academy/Gen.G Global Academy', 'T1 GEN', false],
  ['Nord/Fnatic', 'G2 FNC', false],
  ['Gen.G/T1', 'T1 HLE', true],
  ['Gen.G/T1', 'Blue RED', true],
  ['Nord/Fnatic', 'G2 T1', true],
])('a listing of %s and a game of %s disagree: %s', (teams, tags, disagree) => {
  const [blue, red] = tags.split(' ');
  expect(teamsDisagree({ teams: teams.split('/') }, { blue, red })).toBe(disagree);
});
