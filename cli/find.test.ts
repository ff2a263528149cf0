import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { openBundle } from './bundle-on-disk';
import { findListing } from './find';

const { catalogue } = openBundle();
const find = (text: string) => findListing(text, catalogue);

/** A title, then its game's date and number, "absent" for a pro game not in the catalogue, or "other". Model-written. */
const TITLES = readFileSync(new URL('../tests/fixtures/titles/titles.tsv', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => line.split('\t') as [string, string]);

describe('a title', () => {
  it.each(TITLES)('"%s" is %s', async (title, expected) => {
    const found = await find(title).then(
      ({ date, number }) => `${date} ${number}`,
      ({ message }: Error) =>
        message.startsWith('This does not look like a pro League game') ? 'other' : message,
    );
    expect(found).toEqual(
      expected === 'absent' ? expect.stringContaining('no game that fits this title') : expected,
    );
  });
});

it("honours a title's game number, and fails for a game that was not played", async () => {
  const title = 'T1 vs WBG | Worlds 2023 Final';
  expect([(await find(title)).number, (await find(`${title} Game 3`)).number]).toEqual([1, 3]);
  await expect(find(`${title} Game 4`)).rejects.toThrow(/no game that fits/);
});

describe('a link', () => {
  it.each([
    ['https://youtu.be/yhQgTwWFiDc', 'ESPORTSTMNT04_2659018'],
    ['yhQgTwWFiDc', 'ESPORTSTMNT04_2659018'],
    ['  <https://www.youtube.com/watch?v=yhQgTwWFiDc&amp;t=2h5m> ', 'ESPORTSTMNT04_2661035'],
    ['[the game](https://youtube.com/live/yhQgTwWFiDc?si=x&t=14000s)', 'ESPORTSTMNT04_2660040'],
    ['Watch this! m.youtube.com/watch?v=yhQgTwWFiDc#t=5:00:00', 'ESPORTSTMNT04_2661049'],
    ['T1 vs GEN Game 2, 2023-01-18 https://youtu.be/aaaaaaaaaaa', 'ESPORTSTMNT04_2661049'],
  ])('"%s" is %s', async (text, gameId) => expect((await find(text)).gameId).toBe(gameId));

  it.each([
    ['https://youtu.be/aaaaaaaaaaa', /aaaaaaaaaaa is not in the catalogue/],
    ['https://www.twitch.tv/videos/1', /not a link to a YouTube video/],
    ['Photography', /does not look like/],
    [' ', /Give a YouTube link/],
    ['T1 vs GEN '.repeat(300), /at most 2000/],
  ])('or other text fails with its cause: %#', (text, message) =>
    expect(find(text)).rejects.toThrow(message),
  );
});
