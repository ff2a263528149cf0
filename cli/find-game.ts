import { existsSync } from 'node:fs';
import { isGameId } from '../lib/match/game-id';
import { type Bundle } from '../lib/sources/bundle/bundle';
import { formatClock } from '../lib/match/clock';
import { InputError, type Game } from '../lib/match/game';
import { readRiotGame } from '../lib/match/riot/read-game';
import { timeInLink, videoIdInLink } from '../lib/youtube/links';
import { showingAt } from './find-showing';
import { JSON_FILE, readDocuments } from './riot-files';

export const truncationWarning = ({ id, truncatedAt }: Game): string =>
  `The timeline of ${id} is truncated: it stops at ${formatClock(truncatedAt! / 1000)}.`;

async function fromFiles(paths: string[]): Promise<Game> {
  const game = readRiotGame(await readDocuments(paths));
  for (const warning of game.warnings ?? []) console.warn(`Warning: ${warning}`);
  return game;
}

/** In a video of several games, the link's own time says which. */
async function gameInVideo(link: string, videoId: string, bundle: Bundle): Promise<string | null> {
  const listed = await bundle.catalogue.gamesInVideo(videoId);
  if (listed.length === 0) return null;
  const time = listed.length === 1 ? 0 : timeInLink(link);
  const showing = time === null ? null : showingAt(listed, time);
  if (showing?.gameId) return showing.gameId;
  if (showing) throw new InputError(`Leaguepedia has no match data for this game of the video ${videoId}.`);
  throw new InputError(
    `The video ${videoId} does not show one game alone. Give a link with its time (t=), or the Riot game id.`,
  );
}

async function fromBundle(source: string, bundle: Bundle): Promise<Game> {
  // Leaguepedia writes game ids with a space.
  const asGameId = source.toUpperCase().replace(/\s+/, '_');
  const videoId = videoIdInLink(source) ?? videoIdInLink(`youtu.be/${source}`);
  const gameId =
    (videoId && (await gameInVideo(source, videoId, bundle))) ?? (isGameId(asGameId) ? asGameId : null);
  if (!gameId && videoId) throw new InputError(`The video ${videoId} is not in the catalogue.`);
  if (!gameId) throw new InputError(`"${source}" is not a YouTube link, a Riot game id or a file.`);
  const game = await bundle.game(gameId);
  if (game) return game;
  throw new InputError(
    `The game ${gameId} is not bundled. Give its Riot files, or add it with "npm run index".`,
  );
}

/** A source is a YouTube link, a Riot game id, or one or two Riot files. */
export async function findGame(sources: string[], bundle: Bundle): Promise<Game> {
  if (sources.length > 2) throw new InputError('Give one link, one game id, or at most two files.');
  const [first = ''] = sources;
  const areFiles = sources.length > 1 || JSON_FILE.test(first) || existsSync(first);
  const game = await (areFiles ? fromFiles(sources) : fromBundle(first.trim(), bundle));
  if (game.truncatedAt !== null) console.warn(`Warning: ${truncationWarning(game)}`);
  return game;
}
