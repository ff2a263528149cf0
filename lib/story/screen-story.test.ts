import { expect, it } from 'vitest';
import { board, SCENES } from '../../tests/made-up-glimpses';
import { briefOfBoard, briefOfGlimpses } from '../analysis/screen/screen-brief';
import { narrationText } from '../wording/narrate';
import { tell } from '../wording/say';
import { MAX_WORDS, wordCount } from './length';
import { screenStoryOf } from './screen-story';

const textOf = (brief, level = 'fan') =>
  narrationText(tell(screenStoryOf(brief), { tags: brief.tags, players: [] }, { level }));

it.each([
  ['level', 'At 5 minutes the scoreboard favours neither team'],
  [
    'lead',
    'BLG lead by about 2.5k gold and 6-3 in kills. At 16 minutes that is a solid lead, worth about one finished item',
  ],
  ['rout', 'more than nine times in ten'],
  ['noGold', 'The score so far. BLG lead 6-3 in kills. The teams are tied 1-1 in turrets.'],
  ['kill', 'BLG have just got their seventh kill of the game.'],
  ['turret', 'TES have just got their second turret of the game. BLG still lead'],
  ['fight', 'Just now, BLG got three kills, while TES got a kill.'],
  ['fightAndTurret', 'Just now, BLG got two kills and a turret.'],
  ['underWay', 'Two for none to BLG, so far.'],
  ['trade', 'Just now, TES got a turret, while BLG got a kill.'],
  ['earlier', 'The score last moved about a minute ago, when BLG got a kill.'],
  ['drift', 'BLG have gained about 2k gold on TES in about two and a half minutes.'],
  ['skipped', 'Between 16:44 and 21:40, TES got five kills and two turrets, while BLG got a kill.'],
])('tells the scene "%s"', (scene, words) => {
  const brief = briefOfGlimpses(SCENES[scene]);
  expect(textOf(brief)).toContain(words);
  expect(wordCount(textOf(brief, 'newcomer'))).toBeLessThanOrEqual(MAX_WORDS);
});

it('names no minute when the clock is hidden', () => {
  expect(textOf(briefOfBoard(board({ gold: [40_000, 36_000] })))).toContain(
    'At this stage that is a solid lead',
  );
});
