import 'fake-indexeddb/auto';
import { createStore, get, set } from 'idb-keyval';
import { beforeEach, expect, it } from 'vitest';
import history1 from '../../tests/fixtures/storage/history-v1.json';
import history2 from '../../tests/fixtures/storage/history-v2.json';
import links1 from '../../tests/fixtures/storage/links-v1.json';
import links2 from '../../tests/fixtures/storage/links-v2.json';
import sync1 from '../../tests/fixtures/storage/sync-v1.json';
import { MOST_CARDS_A_VIDEO, MOST_FRAMES_A_VIDEO, withCard } from './card';
import {
  changeHistory,
  clearHistory,
  listHistory,
  MOST_VIDEOS,
  openHistory,
  readHistory,
  removeHistory,
} from './history';
import { changeLinks, openLinks } from './links';
import { changeSync, openSync } from './syncs';

const [card] = history2.cards;
const save = (videoId, added = card, title = '') =>
  changeHistory({ videoId, title }, (cards) => withCard(cards, added));

beforeEach(clearHistory);

it('opens every version whole', () => {
  expect(openHistory(history1)).toMatchObject(history1.cards);
  expect(openHistory(history2)).toEqual(history2.cards);
  expect(openSync(sync1)).toEqual(sync1.map);
  expect(openLinks(links1)).toMatchObject(links1.links);
  expect(openLinks(links2)).toEqual(links2.links);
});

it('loses only what is corrupt', () => {
  expect(
    openHistory({
      version: 2,
      title: '',
      cards: [{ ...card, frame: 'https://elsewhere.test/a.png' }, 7, card],
    }),
  ).toEqual([card]);
  expect(openHistory('junk')).toEqual([]);
  expect(openSync({ version: 1, map: 3 })).toEqual({ stretches: [], corrections: [] });
});

it.each([
  ['history', () => save('video')],
  ['links', () => changeLinks('video', (links) => links)],
  ['syncs', () => changeSync('video', (map) => map)],
])("leaves a newer version's %s as it is", async (name, write) => {
  const [store, newer] = [createStore(name, 'videos'), { version: 99, shape: 'unknown' }];
  await set('video', newer, store);
  await expect(write()).rejects.toThrow(/newer/);
  expect(await get('video', store)).toEqual(newer);
});

it("keeps a whole series' cards, and frames for the latest", () => {
  const many = Array.from({ length: MOST_CARDS_A_VIDEO + 1 }, (_, id) => ({ ...card, id: String(id) }));
  const kept = many.reduce(withCard, []);
  expect(kept.map(({ id }) => id)).toEqual(many.slice(1).map(({ id }) => id));
  expect(kept.filter(({ frame }) => frame)).toEqual(many.slice(-MOST_FRAMES_A_VIDEO));
});

it('forgets the oldest videos and no others, when many are saved at once', async () => {
  const ids = Array.from({ length: MOST_VIDEOS + 3 }, (_, index) => `video${index}`);
  await Promise.all(ids.map((id) => save(id)));
  expect((await listHistory()).map(({ videoId }) => videoId)).toEqual(ids.slice(3).reverse());
  expect(await readHistory('video2')).toEqual([]);
});

it("keeps another window's answer on the same card, and the title through a save without one", async () => {
  await save('video', card, 'AAA vs ZZZ');
  await save('video', { ...card, answers: [] });
  expect([await readHistory('video'), await listHistory()]).toEqual([
    [card],
    [{ videoId: 'video', title: 'AAA vs ZZZ' }],
  ]);
});

it('removes one video alone', async () => {
  await Promise.all([save('kept'), save('removed')]);
  await removeHistory('removed');
  expect([await readHistory('removed'), await readHistory('kept')]).toEqual([[], [card]]);
});
