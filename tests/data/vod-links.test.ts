import { expect, it, onTestFinished } from 'vitest';
import { placeGame } from '../../lib/sources/placement';
import { createWikiClient } from '../../lib/sources/wiki/client';
import { cargoGamesInVideo } from '../../lib/sources/wiki/cargo';
import { openPace } from '../../lib/sources/wiki/pace';
import { describeWithData } from '../shared-data';
import { createWiki } from '../stand-ins/wiki';
import { FIVE_GAME_VIDEO, realVodLinks } from './series-video';

describeWithData("the wiki's real VOD links", () => {
  it('resolve to the right game at every second of play, with and without a clock', async () => {
    const wiki = createWiki();
    const server = await wiki.listen();
    onTestFinished(server.close);
    const ask = createWikiClient({
      address: server.address,
      changePace: async (_, change) => change(openPace(null)),
    });
    const links = realVodLinks();
    wiki.rows.push(...links.map(({ row }) => row));
    expect(links.filter(({ videoId }) => videoId === FIVE_GAME_VIDEO)).toHaveLength(5);

    for (const { videoId, gameId, start, length } of links) {
      wiki.reset();
      const listed = await cargoGamesInVideo(ask, videoId);
      const found = new Set();
      for (let clock = 0; clock <= length; clock++) {
        for (const gameSeconds of [clock, null])
          found.add(
            placeGame({ listed, chosen: [] }, { time: start - 27 + clock, gameSeconds, runAt: () => 1 })
              .gameId,
          );
      }
      expect([...found]).toEqual([gameId]);
    }
  });
});
