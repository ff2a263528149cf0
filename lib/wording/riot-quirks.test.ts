import { expect, it } from 'vitest';
import { briefAt, madeUpGame, riot } from '../../tests/games';
import { checkSentence } from '../../cli/eval/fact-check/check-sentence';
import { describeEvent } from './describe-event';
import { narrate } from './narrate';
import { groundsOf } from '../take/grounds';
import { promptOf, promptText } from '../take/prompt';

const PATCH = { version: '11.10.1' };

/** All that a viewer or a model is told of a moment. */
const toldOf = (brief) =>
  [
    ...Object.values(narrate(brief)).flat(),
    describeEvent(brief.nearestEvent, brief),
    promptText(promptOf(groundsOf(brief), { level: 'fan', language: 'en' })),
  ].join('\n');

it("takes a soul for team 0 as news of the soul's kind, which nobody has", () => {
  const events = [
    riot.monster('6:00', 2, 'DRAGON', 'FIRE_DRAGON'),
    riot.monster('12:00', 2, 'DRAGON', 'AIR_DRAGON'),
    riot.event('12:03', 'DRAGON_SOUL_GIVEN', { teamId: 0, name: 'Ocean' }),
  ];
  const brief = briefAt(madeUpGame(events, PATCH), '12:05');
  expect([brief.state.blue.soul, brief.state.red.soul]).toEqual([false, false]);
  expect(toldOf(brief).match(/.*soul(?! Furnace).*/gi)).toEqual(['The dragon soul on offer is Ocean']);
  expect(checkSentence('AAA have the dragon soul.', brief)).toBeTruthy();
});

it('credits no player with a plate that killer 0 broke', () => {
  const plate = riot.event('9:00', 'TURRET_PLATE_DESTROYED', {
    teamId: 200,
    killerId: 0,
    laneType: 'MID_LANE',
  });
  const brief = briefAt(madeUpGame([plate], PATCH), '9:02');
  expect(brief.nearestEvent).toMatchObject({ side: 'blue', player: null });
  expect(toldOf(brief)).toContain('AAA break a turret plate in the mid lane');
  expect(toldOf(brief)).not.toMatch(/undefined|null|NaN/);
});
