import { expect, it } from 'vitest';
import { final } from '../../../tests/games';
import { say } from '../say';
import { splitAtTerms } from '../terms-in-text';
import { spanish } from './es';

const said = (fact, audience = {}) =>
  say({ events: [], variant: 0, ...fact }, final, { language: spanish, ...audience });
const monster = (name) => ({ kind: 'monster', monster: name, element: null, soul: false });
const haul = (side, name) => ({ kind: 'haul', side, spoils: [monster(name)] });

it('contracts "a el" and "de el", and nothing else', () => {
  const headlines = (name) => [
    said({ kind: 'spawnHeadline', monster: monster(name) }),
    said({ kind: 'setUpHeadline', side: 'red', monster: monster(name), variant: 1 }),
  ];
  expect(headlines('baron')).toEqual(['A la espera del Barón', 'IG se acerca al Barón']);
  expect(headlines('grub')).toEqual([
    'A la espera de las larvas del Vacío',
    'IG se acerca a las larvas del Vacío',
  ]);
});

it('writes "e" for "y" before an i, and does not name a team twice', () => {
  const swung = (side, follows) =>
    said({
      kind: 'withSwing',
      first: { kind: 'hadBaronBuff', side: 'blue' },
      swing: { kind: 'leadHeld', side, gold: 2500, follows },
    });
  expect(swung('red', 'another')).toBe(
    'FNC contaba con el buff del Barón, e IG lidera por unos 2,5k de oro.',
  );
  expect(swung('blue', 'sameSide')).toBe('FNC contaba con el buff del Barón, y lidera por unos 2,5k de oro.');
});

it('puts every clause of a dated summary in the past', () => {
  const summary = {
    kind: 'haulSummary',
    haul: haul('blue', 'baron'),
    answer: haul('red', 'dragon'),
    deaths: 0,
  };
  expect(said({ kind: 'otherPlay', summary, isEarlier: false })).toBe(
    'Entretanto, FNC se lleva el Barón, mientras que IG se lleva el dragón.',
  );
  expect(said({ kind: 'recently', summary, seconds: 60 })).toBe(
    'Hace unos 60 segundos, FNC se llevó el Barón, mientras que IG se llevó el dragón.',
  );
});

it('makes numbers and ordinals agree', () => {
  expect(said({ kind: 'turretCount', side: 'blue', ours: 3, theirs: 1 })).toBe(
    'FNC ya suma tres torres, frente a una de IG.',
  );
  expect(said({ kind: 'nthDragonHeadline', side: 'red', nth: 3 })).toBe('Tercer dragón para IG');
  expect(said({ kind: 'nthDragon', side: 'blue', player: 2, monster: monster('dragon'), nth: 3 })).toBe(
    'Broxah asegura el dragón, el tercer dragón de FNC en la partida.',
  );
});

it('spells a lane out for a newcomer', () => {
  const gank = { kind: 'gankHeadline', player: 2, lane: 'bottom' };
  expect(said(gank)).toBe('Gank de Broxah en bot');
  expect(said(gank, { level: 'newcomer' })).toBe('Gank de Broxah en la línea inferior');
});

it('says gold, scores and clocks as a person does', () => {
  const aloud = (fact) => said(fact, { isListening: true });
  const detail = { kind: 'andKills', side: 'red', ours: 7, theirs: 3 };
  expect(aloud({ kind: 'goldLead', side: 'red', gold: 12_000, detail })).toBe(
    'IG lidera por unos 12000 de oro y va 7 a 3 en kills.',
  );
  expect(aloud({ kind: 'missed', at: 749_000, isOne: true, hauls: [haul('red', 'herald')] })).toBe(
    'En el minuto 12 con 29, IG se llevó el Heraldo.',
  );
});

it('finds the longest term for a tooltip', () => {
  const parts = splitAtTerms('El dragón ancestral, el alma del dragón y las torres del nexo', spanish);
  expect(parts.filter(({ meaning }) => meaning).map(({ words }) => words)).toEqual([
    'dragón ancestral',
    'alma del dragón',
    'torres del nexo',
  ]);
});

it("keeps the extension's description within the store's limit", () => {
  expect(spanish.ui['extension.description']!.length).toBeLessThanOrEqual(132);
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
  expect(won('red')).toContain('en su propia jungla superior por');
  expect(won('blue')).toContain('en la jungla superior de FNC por');
});

it('names a champion once when its player has no other name', () => {
  const players = final.players.map((player) => ({ ...player, name: 'Ryze', champion: 'Ryze' }));
  const lesson = { kind: 'championLesson', player: 3, class: 'mage', trait: 'none' };
  const told = (fact) =>
    say({ events: [], variant: 0, ...fact }, { tags: final.tags, players }, { language: spanish });
  expect(told(lesson)).toBe('Ryze es un personaje que ataca con hechizos.');
});
