import { expect, it } from 'vitest';
import { itemAt } from './items';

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
  [819, 9999, undefined],
])('on patch %i, item %i is %s', (patch, id, name) => expect(itemAt(patch, id)?.name).toBe(name));
