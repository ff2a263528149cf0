import { expect, it } from 'vitest';
import { briefAt, cardAt, madeUpGame, madeUpRiotGame, riot } from '../../tests/games';
import { sweep } from '../../tools/fit/sweep';
import { unsureOf } from '../analysis/doubts';
import { readRiotGame } from '../match/riot/read-game';
import { checkSentence } from '../../cli/eval/fact-check/check-sentence';
import { groundsOf } from '../take/grounds';
import { promptOf, promptText } from '../take/prompt';

const files = madeUpRiotGame([
  riot.monster('14:50', 2, 'DRAGON', 'FIRE_DRAGON'),
  riot.kill('18:00', 6, 1),
  riot.kill('28:00', 1, 6),
  riot.building('31:00', 1, 200, 'MID_LANE', 'OUTER_TURRET'),
  riot.monster('33:00', 2, 'DRAGON', 'AIR_DRAGON'),
]);
files.timeline.frames.splice(15, 10);
const game = readRiotGame(files);

it('admits a gap from when it begins, cut at now', () => {
  expect(briefAt(game, '14:59').gaps).toEqual([]);
  expect(briefAt(game, '20:00').gaps).toEqual([{ from: 900_000, until: 1_200_999, missing: 'events' }]);
  expect(cardAt(game, '20:00')).toContain('missing from 15:00 on');
  expect(['20:00', '26:00'].map((clock) => unsureOf(briefAt(game, clock)).includes('gold'))).toEqual([
    true,
    false,
  ]);
});

it.each(['26:00', '28:02', '31:02', '33:02', '36:00'])('claims no lull, first or total at %s', (clock) => {
  expect(cardAt(game, clock)).toContain('a gap from 15:00 to 25:00');
  expect(cardAt(game, clock)).not.toMatch(/quiet|nothing|first|second dragon|\d-\d/i);
});

it('admits an event that could not be read', () => {
  const lost = madeUpGame([riot.event('21:00', 'ELITE_MONSTER_KILL', { killerId: 2 })]);
  expect(cardAt(lost, '20:59')).not.toMatch(/gap/);
  expect(cardAt(lost, '21:00')).toContain('a gap at 21:00, where a slain monster is missing');
  expect(unsureOf(briefAt(lost, '21:00'))).toEqual(['dragons', 'barons']);
});

it('gives a model the gap and no totals, and withholds the totals that it makes up', () => {
  const brief = briefAt(game, '28:02');
  const prompt = promptText(promptOf(groundsOf(brief), { level: 'fan', language: 'en' }));
  expect(prompt).toContain('a gap from 15:00');
  expect(prompt).not.toMatch(/kills \d/);
  for (const sentence of ['AAA lead 1-0 in kills.', 'Arc draws first blood.', 'ZZZ have no kills.'])
    expect(checkSentence(sentence, brief)).toBe('unrecorded');
  expect(checkSentence('Arc killed Fyn in the mid lane.', brief)).toBeNull();
});

it('stays short, clean and true throughout', () => expect(sweep([game], 30).faults).toEqual([]));
