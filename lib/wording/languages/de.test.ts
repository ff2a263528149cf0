import { expect, it } from 'vitest';
import { say } from '../say';
import { splitAtTerms } from '../terms-in-text';
import { german } from './de';

const players = [
  { id: 1, side: 'blue', name: 'Caps', champion: 'Azir' },
  { id: 2, side: 'red', name: 'Faker', champion: 'Jarvan IV' },
];
const said = (fact, { isListening = false, name = 'Caps' } = {}) =>
  say(
    { ...fact, events: [], variant: 0 },
    { tags: { blue: 'G2', red: 'T1' }, players: [{ ...players[0], name }, players[1]] },
    { language: german, isListening },
  );
const heard = (fact) => said(fact, { isListening: true });

const monster = (name, element = null) => ({ kind: 'monster', monster: name, element, soul: false });
const haul = (side, spoil) => ({ kind: 'haul', side, spoils: [spoil] });
const dragon = haul('blue', monster('dragon', 'Ocean'));
const herald = haul('red', monster('herald'));

it('declines a monster', () => {
  expect(said({ kind: 'timer', monster: monster('dragon'), seconds: 0 })).toBe('Der Drache ist da.');
  expect(said({ kind: 'spawnHeadline', monster: monster('elder') })).toBe('Warten auf den Elder-Drachen');
  expect(
    ['dragon', 'grub', 'atakhan'].map((name) =>
      said({ kind: 'inPitHeadline', side: 'red', monster: monster(name) }),
    ),
  ).toEqual(['T1 ist am Drachen', 'T1 ist an den Grubs', 'T1 ist an Atakhan']);
});

it('puts the verb second after an opener, and last in a subordinate clause', () => {
  const summary = { kind: 'haulSummary', haul: dragon, answer: herald, deaths: 0 };
  expect(said({ kind: 'recently', seconds: 60, summary })).toBe(
    'Vor etwa einer Minute holte G2 den Ozeandrachen, während T1 den Herold holte.',
  );
  expect(said({ kind: 'otherPlay', isEarlier: false, summary })).toBe(
    'Derweil sichert sich G2 den Ozeandrachen, während T1 den Herold holt.',
  );
  expect(said({ kind: 'missed', at: 600_000, isOne: false, hauls: [dragon, herald] })).toBe(
    'Seit 10:00 hat G2 den Ozeandrachen und T1 den Herold geholt.',
  );
});

it('names a team once when the gold swing is about it too', () => {
  const first = { kind: 'turretCount', side: 'blue', ours: 3, theirs: 1 };
  const swung = (side, follows) =>
    said({ kind: 'withSwing', first, swing: { kind: 'leadKept', side, gold: 2500, follows } });
  expect(swung('blue', 'sameSide')).toBe('G2 kommt jetzt auf 3:1 Türme und führt weiter mit rund 2,5k Gold.');
  expect(swung('red', 'another')).toBe(
    'G2 kommt jetzt auf 3:1 Türme, und T1 führt weiter mit rund 2,5k Gold.',
  );
});

it.each([
  ['Caps', 'Caps’'],
  ['Perkz', 'Perkz’'],
  ['sOAZ', 'sOAZ’'],
  ['Hux', 'Hux’'],
  ['Rookie', 'Rookies'],
  ['369', '369’s'],
])('gives %s the genitive %s, and Jarvan IV. one full stop', (name, genitive) => {
  expect(said({ kind: 'matchup', role: 'mid', player: 1, rival: 2 }, { name })).toBe(
    `Auf der Midlane trifft ${genitive} Azir auf Fakers Jarvan IV.`,
  );
});

it('names a player once who is called after the champion', () => {
  const lesson = { kind: 'championLesson', player: 1, class: 'assassin', trait: null };
  expect(said(lesson)).toBe('Caps spielt Azir, einen flinken Assassinen.');
  expect(said(lesson, { name: 'Azir' })).toBe('Azir ist ein flinker Assassine.');
});

it('says "allen" of a share that is the whole', () => {
  expect([3, 13].map((count) => said({ kind: 'killShare', player: 1, count, of: 13 }))).toEqual([
    'Caps war bei G2 an 3 von 13 Kills beteiligt.',
    'Caps war bei G2 an allen 13 Kills beteiligt.',
  ]);
});

it('declines "ein" and ordinals', () => {
  expect(said({ kind: 'duelEdge', player: 1, over: 2, by: 1, what: 'items' })).toBe(
    'Caps ging mit einem fertigen Item Vorsprung auf Faker in den Kampf.',
  );
  expect(said({ kind: 'baronBuff', side: 'red', seconds: 60, holders: 1 })).toBe(
    'Bei T1 trägt noch ein Spieler den Baron-Buff, für etwa eine Minute.',
  );
  expect(
    [1, 3, 8, 21].map((nth) => said({ kind: 'nthGained', side: 'red', what: 'kill', nth }).split(' ')[4]),
  ).toEqual(['ersten', 'dritten', 'achten', 'einundzwanzigsten']);
});

it('speaks gold, scores and clocks as a person would', () => {
  const detail = { kind: 'andKills', side: 'blue', ours: 21, theirs: 1 };
  expect(heard({ kind: 'goldLead', side: 'blue', gold: 2500, detail })).toBe(
    'G2 führt mit rund 2500 Gold und einundzwanzig zu eins Kills.',
  );
  const since = (at) => heard({ kind: 'missed', at, isOne: false, hauls: [herald] }).split(' hat ')[0];
  expect([0, 600_000, 725_000, 1_470_000].map(since)).toEqual([
    'Seit Spielbeginn',
    'Seit Minute zehn',
    'Seit Minute zwölf null fünf',
    'Seit Minute vierundzwanzig dreißig',
  ]);
});

it('finds terms that are declined or compounded', () => {
  const terms = splitAtTerms('den Bergdrachen, den Mid-Turm und an den Nexus-Türmen', german);
  expect(terms.filter(({ meaning }) => meaning).map(({ words }) => words)).toEqual([
    'Bergdrachen',
    'Turm',
    'Nexus-Türmen',
  ]);
});
