import { openBundle, PUBLIC_DIR } from '../../cli/bundle-on-disk';
import type { Bundle } from '../../lib/sources/bundle/bundle';
import type { Game } from '../../lib/match/game';
import type { VideoOptions } from './video-script';

export interface VideoListing {
  videoId: string;
  title: string;
  detail: string;
}

export interface VideoDescription extends VideoListing {
  options: VideoOptions;
  /** By video id: this video's game, and any other that its stretches name. */
  games: Record<string, Game | null>;
}

/** A real game under made-up tags, as a small league with no match data would look. */
export const NO_DATA_VIDEO = 'noMatchData';
const NO_DATA: VideoOptions & { title: string } = {
  title: 'OAK vs ELM | Demo League',
  gameOf: 'xZLFVV2qxQQ',
  tags: { blue: 'OAK', red: 'ELM' },
};

const everyGame = openBundle();
const featuredGames = openBundle([PUBLIC_DIR]);

async function gameOf(bundle: Bundle, videoId: string): Promise<Game | null> {
  const [gameId] = await bundle.gameIdsOf(videoId);
  return gameId ? bundle.game(gameId) : null;
}

const listingOf = (videoId: string, game: Game | null): VideoListing => ({
  videoId,
  title: game ? `${game.tags.blue} v ${game.tags.red}` : 'A video with no known game',
  detail: game ? `Game ${game.id}` : `Video ${videoId}`,
});

/** The video with no match data, and those of the featured games. */
export async function listVideos(): Promise<VideoListing[]> {
  const { videos } = await featuredGames.catalogue.whole();
  const listings = [
    { videoId: NO_DATA_VIDEO, title: NO_DATA.title, detail: 'No match data: cards come from the screen' },
  ];
  for (const [videoId, [shown]] of videos) {
    const game = await featuredGames.game(shown?.gameId ?? '');
    if (game) listings.push(listingOf(videoId, game));
  }
  return listings;
}

export async function describeVideo(videoId: string, given: VideoOptions): Promise<VideoDescription> {
  const options = videoId === NO_DATA_VIDEO ? { ...NO_DATA, ...given } : given;
  const others = (options.stretches ?? []).flatMap((part) => (part.kind === 'draft' && part.gameOf) || []);
  const games: VideoDescription['games'] = {};
  for (const id of [videoId, ...others]) {
    const game = await gameOf(everyGame, (id === videoId && options.gameOf) || id);
    games[id] = game && { ...game, tags: options.tags ?? game.tags };
  }
  const listing = listingOf(videoId, games[videoId] ?? null);
  return { ...listing, title: options.title ?? listing.title, options, games };
}
