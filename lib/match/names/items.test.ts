import { expect, it } from 'vitest';
import { hasOwnItems, itemAt } from './items';

it.each([
  [819, 3095, 'Stormrazor'],
  [1022, 3047, 'Ninja Tabi'],
  [1023, 3047, 'Plated Steelcaps'],
  [1022, 3001, 'Abyssal Mask'],
  [1123, 3001, 'Evenshroud'],
  [518, 3031, 'Infinity Edge'],
  [1604, 3031, 'Infinity Edge'],
  // Abyssal Scepter, Talisman of Ascension and Zephyr: ids that later meant something else.
  [518, 3001, undefined],
  [801, 3069, undefined],
  [1412, 3172, undefined],
  [1412, 2503, 'Blackfire Torch'],
  [1401, 6675, 'Navori Quickblades'],
  [1410, 6675, 'Navori Flickerblade'],
  [1523, 6655, "Luden's Companion"],
  [1604, 6655, "Luden's Echo"],
  [1604, 3172, 'Gunmetal Greaves'],
  [1612, 3008, 'Gluttonous Greaves'],
  [1523, 2510, undefined],
  [1701, 2503, undefined],
  [819, 9999, undefined],
])('on patch %i, item %i is %s', (patch, id, name) => expect(itemAt({ patch }, id)?.name).toBe(name));

it('prefers a shop that is passed, and keeps nothing of it', () => {
  const shop = { 3031: { name: 'Finite Edge', kind: 'core' } };
  expect(itemAt({ patch: 1620, shop }, 3031).name).toBe('Finite Edge');
  expect(itemAt({ patch: 1620 }, 3031).name).toBe('Infinity Edge');
  expect([1522, 1620].map(hasOwnItems)).toEqual([true, false]);
});
