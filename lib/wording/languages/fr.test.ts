import { expect, it } from 'vitest';
import { final } from '../../../tests/games';
import { formatUi } from '../render';
import { say } from '../say';
import { splitAtTerms } from '../terms-in-text';
import { french } from './fr';

const said = (fact, { red = 'IG', isListening = false } = {}) =>
  say(
    { ...fact, events: [], variant: 0 },
    { tags: { blue: 'FNC', red }, players: final.players },
    { language: french, isListening },
  );
const monster = (name, element = null) => ({ kind: 'monster', monster: name, element, soul: false });
const haul = (side, ...spoils) => ({ kind: 'haul', side, spoils });

it.each([
  ['IG', 'd’IG', 'qu’IG'],
  ['Upset', 'd’Upset', 'qu’Upset'],
  ['iBoy', 'd’iBoy', 'qu’iBoy'],
  ['G2', 'de G2', 'que G2'],
  ['HLE', 'de HLE', 'que HLE'],
  ['Yike', 'de Yike', 'que Yike'],
  ['100T', 'de 100T', 'que 100T'],
  ['Les Bleus', 'de Les Bleus', 'que Les Bleus'],
])('elides before %s only if it begins with a vowel', (red, de, que) => {
  expect(said({ kind: 'rebuildingHeadline', side: 'red' }, { red })).toBe(`La base ${de} se reconstruit`);
  const [first, second] = [haul('blue', monster('herald')), haul('red', monster('dragon', 'Ocean'))];
  expect(said({ kind: 'bothTook', first, second }, { red })).toBe(
    `FNC a pris le Héraut, tandis ${que} a pris le drake des océans.`,
  );
});

it.each([
  ['baron', 'du Nashor'],
  ['grub', 'des larves du Néant'],
  ['atakhan', 'd’Atakhan'],
])('contracts the article of %s', (name, words) => {
  const fact = { kind: 'setUp', at: 600_000, side: 'blue', count: 4, monster: monster(name) };
  expect(said(fact)).toBe(`À 10:00, FNC est à quatre autour ${words}, presque sans opposition.`);
});

it('gives "one" its gender', () => {
  const prize = (what) => ({ kind: 'prize', what, count: 1 });
  expect(said({ kind: 'tradeHeadline', prize: prize('turret'), other: prize('kill') })).toBe(
    'Échange\u00a0: une tour contre un kill',
  );
  expect(said({ kind: 'nthGained', side: 'red', what: 'turret', nth: 1 })).toBe(
    'IG vient de prendre sa première tour de la partie.',
  );
});

it('names a team once in two joined clauses', () => {
  const first = { kind: 'turretCount', side: 'red', ours: 3, theirs: 1 };
  const joined = (side, follows) =>
    said({ kind: 'withSwing', first, swing: { kind: 'leadKept', side, gold: 2500, follows } });
  expect(joined('red', 'sameSide')).toBe(
    'IG en est à trois tours contre une, et mène toujours d’environ 2,5k golds.',
  );
  expect(joined('blue', 'another')).toContain(', et FNC mène toujours');
});

it('says gold, scores and clocks as a person does', () => {
  const heard = (fact) => said(fact, { isListening: true });
  const detail = { kind: 'andKills', side: 'red', ours: 7, theirs: 3 };
  expect(heard({ kind: 'goldLead', side: 'red', gold: 2500, detail })).toBe(
    'IG compte environ 2500 golds d’avance et mène 7 à 3 aux kills.',
  );
  const since = (at) => heard({ kind: 'missed', at, isOne: false, hauls: [haul('red', monster('baron'))] });
  expect([0, 45_000, 60_000, 1_265_000].map((at) => since(at).split(',')[0])).toEqual([
    'Depuis le début',
    'Depuis 45 secondes',
    'Depuis une minute',
    'Depuis vingt et une minutes 5',
  ]);
});

it('never lets a line break before double punctuation', () => {
  const texts = [french.headlines, french.sentences, french.phrases, french.ui].flatMap(Object.values);
  expect(texts.filter((text) => /[^\u00a0][;?!%»]|«[^\u00a0]| : /.test(text))).toEqual([]);
  expect(formatUi('panel.state.thousands', { thousands: 48.1 }, french)).toBe('48,1k');
});

it('finds terms after an apostrophe, and not inside a word', () => {
  const stretches = splitAtTerms('L’âme, autour de la tour d’inhibiteur et de l’inhibiteur', french);
  expect(stretches.filter(({ meaning }) => meaning).map(({ words }) => words)).toEqual([
    'âme',
    'tour d’inhibiteur',
    'inhibiteur',
  ]);
});

it('does not name a team twice for a fight in its own jungle', () => {
  const won = (owner) =>
    said({
      kind: 'fightWon',
      side: 'red',
      won: 3,
      lost: 1,
      isTeamfight: true,
      star: null,
      place: { kind: 'place', area: 'jungle', lane: 'top', owner, around: false },
    });
  expect(won('red')).toContain('dans sa propre jungle top par');
  expect(won('blue')).toContain('dans la jungle top de FNC par');
});

it('names a champion once when its player has no other name', () => {
  const players = final.players.map((player) => ({ ...player, name: 'Ryze', champion: 'Ryze' }));
  const lesson = { kind: 'championLesson', player: 3, class: 'mage', trait: 'none' };
  const told = (fact) =>
    say({ events: [], variant: 0, ...fact }, { tags: final.tags, players }, { language: french });
  expect(told(lesson)).toBe('Ryze est un lanceur de sorts.');
});
