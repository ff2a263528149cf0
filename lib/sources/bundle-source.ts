import type { Bundle } from './bundle/bundle';
import type { GameSource } from './source';

export const bundleSource = (bundle: Bundle): GameSource => ({
  gamesInVideo: ({ videoId }) => bundle.catalogue.gamesInVideo(videoId),
  meetingsOf: ({ teams }) => bundle.catalogue.meetingsOf(teams),
  async game(wanted) {
    const game = 'gameId' in wanted ? await bundle.game(wanted.gameId) : null;
    return game && { game, origin: 'bundle' };
  },
});
