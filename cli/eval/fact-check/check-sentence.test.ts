import { expect, it } from 'vitest';
import { briefAt, final } from '../../../tests/games';
import { checkSentence } from './check-sentence';

const brief = briefAt(final, '25:00');

it.each([
  'Ning finishes off Rekkles, and Fnatic are down to one.',
  'Caps was picked off by the Kai’Sa moments after Baron.',
  'Having secured Baron, IG lead 16-6 and by roughly 9,000 gold.',
  'FNC lost the bottom inner turret earlier.',
  'Only Broxah survived for FNC.',
  'That is a great play from IG.',
  'IG must be careful to keep the lead.',
  'If Broxah dies too, IG could end the game.',
  'Watch whether FNC can steal the next dragon.',
])('passes: %s', (sentence) => expect(checkSentence(sentence, brief)).toBeNull());

it.each([
  ['name', 'Faker is everywhere in this fight.'],
  ['name', "Rookie's Azir carries the fight."],
  ['name', "FNC's Ning is on a rampage."],
  ['kill', 'Rookie takes down Rekkles.'],
  ['kill', 'Bwipo died, but Rekkles survived.'],
  ['name', 'IG leads IG in kills.'],
  ['name', 'IG took Baron from IG.'],
  ['lead', 'FNC must hold on to keep the lead.'],
  ['code', 'Ning clears a SIGHTWARD.'],
  ['code', 'Ning clears ward type 10.'],
  ['kill', 'Broxah falls to Ning.'],
  ['kill', 'Ning kills Caps.'],
  ['objective', 'FNC secure Baron.'],
  ['objective', 'IG have lost their mid outer turret.'],
  ['lead', 'FNC are still ahead in gold.'],
  ['number', 'IG win the fight five for one.'],
  ['number', 'IG lead by 3k gold.'],
  ['code', 'That marks a BUILDINGKILL in the TOPLANE.'],
  ['code', 'An item is bought by participant 2420.'],
  ['result', 'IG go on to win the game.'],
  ['result', 'What a moment in the 2018 World Championship.'],
  ['unrecorded', 'Caps had no Flash.'],
])('withholds for %s: %s', (fault, sentence) => expect(checkSentence(sentence, brief)).toBe(fault));

it('checks names and numbers in other languages', () => {
  const check = (sentence, language) => checkSentence(sentence, brief, language);
  expect(check('IG holen den Baron und führen mit 9.000 Gold.', 'de')).toBeNull();
  expect(check('IG가 바론을 먹고 9천 골드 앞서 있습니다.', 'ko')).toBeNull();
  expect(check('IG führen mit 25.000 Gold.', 'de')).toBe('number');
  expect(check('Bjergsen이 바론을 먹었습니다.', 'ko')).toBe('name');
});
