import { expect, it } from 'vitest';
import { final } from '../../../tests/games';
import { formatUi } from '../render';
import { say } from '../say';
import { portuguese } from './pt-BR';

const cast = { tags: final.tags, players: final.players };
const said = (fact, audience = {}) =>
  say({ events: [], variant: 0, ...fact }, cast, { language: portuguese, ...audience });
const monster = (name) => ({ kind: 'monster', monster: name, element: null, soul: false });
const prize = (what, count = 1) => ({ kind: 'prize', what, count });
const haul = (side, ...spoils) => ({ kind: 'haul', side, spoils });
const place = { kind: 'place', area: 'river', lane: 'top', owner: null, around: false };

it('joins a preposition to an article, and to nothing else', () => {
  expect(['baron', 'grub'].map((name) => said({ kind: 'spawnHeadline', monster: monster(name) }))).toEqual([
    'À espera do Barão',
    'À espera das Vastilarvas',
  ]);
  const paid = { kind: 'prizeThenFightHeadline', side: 'red', outcome: 'lost', variant: 1 };
  expect([prize('soul'), prize('turret', 2)].map((taken) => said({ ...paid, prize: taken }))).toEqual([
    'IG paga caro pela Alma',
    'IG paga caro por duas torres',
  ]);
  expect(said({ kind: 'lanesOpen', side: 'red', lanes: ['mid', 'bottom'], seconds: null })).toContain(
    'supertropas no mid e no bot,',
  );
});

it('makes numbers agree with what they count', () => {
  const spoils = ['turrets', 'inhibitors'].map((kind) => ({ kind, count: 2, lane: null }));
  expect(said({ kind: 'spoilsTaken', side: 'red', spoils })).toBe(
    'A IG garantiu duas torres e dois inibidores.',
  );
  expect(said({ kind: 'nthGained', side: 'red', what: 'turret', nth: 2 })).toContain('sua segunda torre');
});

it('takes zero as a plural', () => {
  expect([0, 1].map((count) => formatUi('panel.state.dragons', { count }, portuguese))).toEqual([
    '0 dragões',
    '1 dragão',
  ]);
});

it("gives a team's article a capital only at the start of a sentence", () => {
  const taken = { kind: 'haulSummary', haul: haul('red', monster('baron')), answer: null, deaths: 0 };
  const kill = { kind: 'killSummary', killer: 3, victim: 8, solo: true, place };
  expect(said({ kind: 'trade', first: taken, second: kill, isFar: true })).toBe(
    'A IG levou o Barão, mas, do outro lado do mapa, Caps solou Rookie no rio superior.',
  );
  expect(said({ kind: 'earlierPlay', at: 1_500_000, summary: taken })).toBe('Aos 25:00, a IG levou o Barão.');
  const news = (side) => ({ kind: 'soulHeld', side });
  expect(
    said({ kind: 'moreNews', first: { kind: 'questsDone', players: [1, 2] }, second: news('red') }),
  ).toBe('Bwipo e Broxah concluíram suas missões de função; a IG agora tem a Alma do Dragão.');
});

it('does not name a team twice in one sentence', () => {
  const swing = { kind: 'leadHeld', side: 'red', gold: 2500, follows: 'sameSide' };
  expect(said({ kind: 'withSwing', first: { kind: 'hadBaronBuff', side: 'red' }, swing })).toBe(
    'A IG contava com o buff do Barão, e lidera por cerca de 2,5k de ouro.',
  );
});

it('says gold, scores and clocks as a person does', () => {
  const heard = (fact) => said(fact, { isListening: true });
  const detail = { kind: 'andKills', side: 'red', ours: 7, theirs: 3 };
  expect(heard({ kind: 'goldLead', side: 'red', gold: 2500, detail })).toBe(
    'A IG lidera por cerca de 2500 de ouro e por 7 a 3 em abates.',
  );
  const summary = { kind: 'evenSummary', place };
  expect(
    [45_000, 90_000, 720_000, 1_469_000].map(
      (at) => heard({ kind: 'earlierPlay', at, summary }).split(',')[0],
    ),
  ).toEqual(['Aos 45 segundos', 'Com um minuto e 30', 'Aos 12 minutos', 'Aos 24 minutos e 29']);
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
  expect(won('red')).toContain('na própria selva superior por');
  expect(won('blue')).toContain('na selva superior da FNC por');
});

it('names a champion once when its player has no other name', () => {
  const players = final.players.map((player) => ({ ...player, name: 'Ryze', champion: 'Ryze' }));
  const lesson = { kind: 'championLesson', player: 3, class: 'mage', trait: 'none' };
  const told = (fact) =>
    say({ events: [], variant: 0, ...fact }, { tags: final.tags, players }, { language: portuguese });
  expect(told(lesson)).toBe('Ryze ataca com magias.');
});
