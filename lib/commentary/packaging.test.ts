import { expect, it } from 'vitest';
import { withoutPackaging } from './packaging';

it.each([
  ['Commentary: "IG take Baron.', ['IG take Baron.']],
  ['Here is the reworded text:', []],
  ['Reword this lightly in three sentences.', []],
  ['Keep every fact, name and number, and add nothing.', []],
  ["I'm a League of Legends commentator.", []],
  ['Watch the mid lane."', ['Watch the mid lane.']],
  ['Keep an eye on Ning: he has a "bounty".', ['Keep an eye on Ning: he has a "bounty".']],
])('shows %j as %j', (written, shown) => {
  expect(withoutPackaging([written], { level: 'fan', language: 'en' })).toEqual(shown);
});
