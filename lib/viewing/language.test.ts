import { expect, it } from 'vitest';
import { at, createWorld, GAME_1, gameById, listingOf } from '../../tests/fake-world';
import history1 from '../../tests/fixtures/storage/history-v1.json';
import { openHistory } from '../storage/history';
import { loadLanguage } from '../wording/load-language';
import { factsOf, headlineOf } from './card-text';

const [game, korean] = [gameById(GAME_1), await loadLanguage('ko')];

async function withCard() {
  const world = createWorld({ video: { listed: [listingOf(GAME_1)] } });
  await world.open('video');
  await world.click(at('25:00'));
  return world;
}

it('words a stored card in whichever language is chosen now', async () => {
  const [stored] = (await withCard()).storage.history.get('video');
  const facts = factsOf(JSON.parse(JSON.stringify(stored)), game, { language: korean });
  expect(facts.language).toBe('ko');
  expect(facts.headline).toContain('바론');
});

it('tells a card of the first release afresh in another language', () => {
  const [card] = openHistory(history1);
  expect(factsOf(card, game, { language: korean }).sentences.join(' ')).toMatch(/IG.*바론/);
  expect(headlineOf(card, game, { language: korean })).toContain('바론');
  expect(factsOf(card, undefined, { language: korean })).toMatchObject({
    language: 'en',
    headline: card.headline,
  });
});

it('copies a card and its events in that language', async () => {
  const world = await withCard();
  world.language = korean;
  const markdown = await world.viewing().markdownOf([world.card()]);
  expect(markdown.split('\n').filter((line) => line && !/\p{sc=Hangul}/u.test(line))).toEqual([]);
});

it("calls a nameless player by their champion's name in that language", async () => {
  const nameless = { ...game, players: game.players.map((player) => ({ ...player, name: player.champion })) };
  const { sentences } = factsOf((await withCard()).card(), nameless, { language: korean });
  expect(sentences.join(' ')).toContain('리 신');
});
