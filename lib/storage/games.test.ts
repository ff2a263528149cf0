import 'fake-indexeddb/auto';
import { clear, createStore, get, set, setMany } from 'idb-keyval';
import { expect, it, vi } from 'vitest';
import * as z from 'zod/mini';
import gameFile from '../../tests/fixtures/games/version-1.json';
import game1 from '../../tests/fixtures/storage/game-v1.json';
import game2 from '../../tests/fixtures/storage/game-v2.json';
import gameFile2 from '../../tests/fixtures/games/version-2.json';
import { madeUpGame } from '../../tests/games';
import { unpackGame } from '../match/game-file';
import { afterSending } from '../sources/wiki/pace';
import { listGames, MOST_FETCHED_GAMES, openStoredGame, readGame, writeGame } from './games';
import { changePace, remembered } from './look-ups';

const about = (source) => ({ source, label: '', event: '', date: '' });

it('opens version 1 whole', () => {
  expect(openStoredGame({ ...game1, file: gameFile })).toEqual({
    game: unpackGame(gameFile),
    source: 'import',
  });
});

it('opens version 2 whole, lists both, and leaves a newer one as it is', async () => {
  const store = createStore('games', 'games');
  const records = {
    OLD_1: { ...game1, file: gameFile },
    NEW_2: { ...game2, file: gameFile2 },
    NEXT_3: { version: 3 },
  };
  await setMany(Object.entries(records), store);
  expect(await readGame('NEW_2')).toEqual({ game: unpackGame(gameFile2), source: 'wiki' });
  expect(await listGames()).toMatchObject([
    { id: 'NEW_2', event: 'Cup 2026', date: '2026-07-09' },
    { id: 'OLD_1', label: 'AAA v ZZZ', event: '' },
  ]);
  await expect(writeGame({ ...unpackGame(gameFile), id: 'NEXT_3' }, about('wiki'))).rejects.toThrow(/newer/);
  expect(await get('NEXT_3', store)).toEqual({ version: 3 });
  await clear(store);
});

it('lets fetched games make way, never an imported one, and loses only a corrupt one', async () => {
  const game = madeUpGame([], { minutes: 1 });
  let time = 0;
  vi.spyOn(Date, 'now').mockImplementation(() => time++);
  await writeGame(game, about('import'));
  const store = createStore('games', 'games');
  await set('BAD_1', { ...game1, file: 7 }, store);
  await writeGame({ ...game, id: 'WIKI_0' }, about('wiki'));
  // Each write lists all the games, so those between the oldest and the newest are copied in.
  const oldest = await get('WIKI_0', store);
  const copyOf = (_, index) => [`WIKI_${index + 1}`, { ...oldest, storedAt: Date.now() }];
  await setMany(Array.from({ length: MOST_FETCHED_GAMES - 1 }, copyOf), store);
  await writeGame({ ...game, id: 'WIKI_NEWEST' }, about('wiki'));
  vi.restoreAllMocks();
  expect(await readGame(game.id)).toEqual({ game, source: 'import' });
  expect([await readGame('WIKI_0'), await readGame('BAD_1')]).toEqual([null, null]);
  expect((await listGames()).filter(({ source }) => source === 'wiki')).toHaveLength(MOST_FETCHED_GAMES);
});

it('asks a question once an hour, even when asked twice at once, and keeps no failure', async () => {
  const ask = vi.fn().mockRejectedValueOnce(new Error('busy')).mockResolvedValue([]);
  const lookUp = () => remembered('video:a', z.array(z.string()), ask);
  await expect(lookUp()).rejects.toThrow('busy');
  await Promise.all([lookUp(), lookUp()]);
  await lookUp();
  expect(ask).toHaveBeenCalledTimes(2);
  vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 3_700_000);
  await lookUp();
  expect(ask).toHaveBeenCalledTimes(3);
  vi.restoreAllMocks();
});

it('asks afresh when told to, and for itself when the request ahead of it is cancelled', async () => {
  const ask = vi
    .fn()
    .mockRejectedValueOnce(new Error('cancelled'))
    .mockResolvedValueOnce(1)
    .mockResolvedValueOnce(2);
  const lookUp = (afresh = false) => remembered('video:b', z.number(), ask, afresh);
  expect(await Promise.allSettled([lookUp(), lookUp()])).toMatchObject([
    { status: 'rejected' },
    { value: 1 },
  ]);
  expect([await lookUp(true), await lookUp()]).toEqual([2, 2]);
});

it('counts every request of a lane, when they race and when the disk is full', async () => {
  const send = () => changePace('cargo', (pace) => afterSending(pace, 1000));
  await Promise.all([send(), send(), send()]);
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('', 'QuotaExceededError');
  });
  await send();
  expect((await send()).sent).toHaveLength(5);
  vi.restoreAllMocks();
});
