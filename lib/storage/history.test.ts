import 'fake-indexeddb/auto';
import { expect, it } from 'vitest';
import history1 from '../../tests/fixtures/storage/history-v1.json';
import sync1 from '../../tests/fixtures/storage/sync-v1.json';
import {
  changeHistory,
  MOST_CARDS_A_VIDEO,
  MOST_VIDEOS,
  openHistory,
  readHistory,
  withCard,
} from './history';
import { openSync } from './syncs';

const [card] = history1.cards;

it('opens version 1 whole', () => {
  expect(openHistory(history1)).toEqual(history1.cards);
  expect(openSync(sync1)).toEqual(sync1.map);
});

it('loses only what is corrupt', () => {
  expect(
    openHistory({ version: 1, cards: [{ ...card, frame: 'https://elsewhere.test/a.png' }, 7, card] }),
  ).toEqual([card]);
  expect(openHistory('junk')).toEqual([]);
  expect(openSync({ version: 1, map: 3 })).toEqual({ stretches: [], corrections: [] });
});

it('keeps the newest cards of the newest videos', async () => {
  const many = Array.from({ length: MOST_CARDS_A_VIDEO + 1 }, (_, id) => ({ ...card, id: String(id) }));
  for (let video = 0; video <= MOST_VIDEOS; video++)
    await changeHistory(`video${video}`, () => many.reduce(withCard, []));
  expect(await readHistory('video0')).toEqual([]);
  expect(await readHistory('video1')).toEqual(many.slice(1));
});
