import { expect, it } from 'vitest';
import { openBundle } from '../cli/bundle-on-disk';
import { placeGame } from '../lib/sources/placement';
import { timeInLink, videoIdInLink } from '../lib/youtube/links';
import { RECENT_GAMES } from './featured';

it.each(RECENT_GAMES)(
  'links $event to the first game of the teams that it names',
  async ({ teams, event, link }) => {
    const listed = await openBundle().catalogue.gamesInVideo(videoIdInLink(link));
    const { listing } = placeGame(
      { listed, chosen: [] },
      { time: timeInLink(link), gameSeconds: 927, runAt: () => 1 },
    );
    expect(listing).toMatchObject({
      gameId: expect.any(String),
      teams: expect.arrayContaining(teams),
      number: 1,
    });
    expect(listing.event).toContain(event);
  },
);
