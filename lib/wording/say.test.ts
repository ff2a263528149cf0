import { expect, it } from 'vitest';
import { briefAt, final } from '../../tests/games';
import { allStatements } from '../story/all-statements';
import { storySchema } from '../story/schema';
import { storyOf } from '../story/story';
import { narrate } from './narrate';
import { say, tell, tryTell } from './say';

const brief = briefAt(final, '25:00');
const cast = { tags: final.tags, players: final.players };
const stored = () => storySchema.parse(JSON.parse(JSON.stringify(storyOf(brief))));
const said = (fact) => say({ ...fact, events: [], variant: 0 }, cast);

it.each(['fan', 'newcomer'])('tells a stored story to a %s from the cast alone', (level) => {
  expect(tryTell(stored(), cast, { level })).toEqual(narrate(brief, level));
});

it.each(["{x}'{'", '<b>#</b>', '$& $1', 'none', 'true', 'iBoy', 'Baron', '0'])(
  'keeps the name %s as it is',
  (odd) => {
    const called = (name) => ({
      tags: { blue: name, red: name },
      players: cast.players.map((player) => ({ ...player, name })),
    });
    const everything = (name) =>
      allStatements(brief)
        .map((statement) => say(statement, called(name), { level: 'newcomer' }))
        .join('\n');
    expect(everything(odd)).toBe(everything('@').split('@').join(odd));
  },
);

it('gives null for a stored statement that it cannot word', () => {
  const { headline, statements } = stored();
  for (const change of [
    { kind: 'fromTheFuture' },
    { kind: 'constructor' },
    { haul: undefined },
    { haul: { kind: 'haul', side: 'green', spoils: [] } },
    { kind: 'playerDead', player: 11 },
  ]) {
    const story = { headline, statements: [{ ...statements[0], ...change }] };
    expect(() => tell(story, cast)).toThrow();
    expect(tryTell(story, cast)).toBeNull();
  }
});

it('refuses to load what is not a story', () => {
  for (const story of [
    null,
    { headline: 'Baron', statements: [] },
    { ...stored(), statements: [{ kind: 'ace' }] },
  ])
    expect(storySchema.safeParse(story).success).toBe(false);
});

it('words gold, spans and lists', () => {
  expect(
    [800, 1000, 2500, 12_000].map((gold) => said({ kind: 'goldLead', side: 'red', gold, detail: null })),
  ).toEqual(['800', '1k', '2.5k', '12k'].map((gold) => `IG lead by about ${gold} gold.`));
  const monster = { kind: 'monster', monster: 'grub', element: null, soul: false };
  expect([40, 60, 150, 240].map((seconds) => said({ kind: 'timer', monster, seconds }))).toEqual(
    ['40 seconds', 'a minute', 'two and a half minutes', 'four minutes'].map(
      (span) => `The void grubs spawn in about ${span}.`,
    ),
  );
  expect(said({ kind: 'questsDone', players: [1, 2, 3] })).toBe(
    'Bwipo, Broxah and Caps have finished their role quests.',
  );
});

it('does not give a trailing side the turret score as if it led', () => {
  expect(said({ kind: 'turretCount', side: 'blue', ours: 1, theirs: 3 })).toBe(
    "FNC have now taken one turret to IG's three.",
  );
});

it('says "all" of a player who had a part in every kill', () => {
  expect(said({ kind: 'killShare', player: 1, count: 4, of: 4 })).toBe(
    'Bwipo has had a hand in all 4 FNC kills.',
  );
  expect(said({ kind: 'killShare', player: 1, count: 3, of: 4 })).toContain("3 of FNC's 4 kills");
});
