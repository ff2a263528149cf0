import { gameIdIn } from '../match/game-id';
import { type Listing } from '../sources/listing';
import type { Series } from '../sources/titles/offers';
import { withChoice, type Choice } from '../sources/placement';
import { parseGameQuery } from '../sources/titles/title';
import type { Game } from '../match/game';
import { WikiError } from '../sources/wiki/wiki-error';
import type { Watching } from '../messaging';
import { answerAgain, latestView, lookAtActiveTab } from './explain';
import { attempt, changeLinks, offerLikelyGames, offerMeetings } from './find-game';
import { closeFinder, openFinder, updateFinder, type Finder } from './finder-state';
import { loadLocalGame } from './local-games';
import { fetchGame, importGame } from './obtain-game';
import { observe, openVideo, positionIn } from './open-video';
import { videoState } from './store';
import { lookUpMeetings } from './wiki';

let latestChoice = 0;

/** Gets a game, and only then links it to the video and answers the click. */
async function choose(
  view: Watching,
  busy: Finder['busy'],
  obtain: () => Promise<Pick<Choice, 'listing' | 'imported'> & { game: Game }>,
): Promise<void> {
  const ticket = ++latestChoice;
  const video = await openVideo(view.videoId);
  const found = video && (await attempt(view, busy, obtain, () => choose(view, busy, obtain)));
  // Cancel or another choice withdraws this one. Another click does not.
  if (!found || ticket !== latestChoice || !videoState(video.id).finder) return;
  const { game, listing, imported } = found;
  const at = await latestView(view);
  await observe(video, at);
  const choice = { videoTime: at.time, gameId: game.id, listing, imported };
  await changeLinks(video, withChoice(video.links, choice, positionIn(video, at.time)));
  closeFinder(video.id);
  await answerAgain(at);
}

const obtain = async (videoId: string, gameId: string): Promise<Game> =>
  (await loadLocalGame(videoId, gameId)) ?? fetchGame(videoId, gameId);

/** The catalogue, or a video's own links, may hold only part of a series. */
async function gameOfSeries(series: Series, number: number): Promise<Listing | undefined> {
  const isWanted = (game: Listing): boolean => game.number === number && game.gameId !== null;
  const known = series.games.find(isWanted);
  if (known) return known;
  const meetings = await lookUpMeetings({
    teams: series.teams,
    year: Number.parseInt(series.date) || null,
    number,
    words: [],
  });
  const sibling = meetings.find(
    ({ gameId }) => gameId && series.games.some((game) => game.gameId === gameId),
  );
  return meetings.find(
    (game) => game.series === sibling?.series && game.event === sibling.event && isWanted(game),
  );
}

export const chooseFromSeries = (view: Watching, series: Series, number: number): Promise<void> =>
  choose(view, 'game', async () => {
    const listing = await gameOfSeries(series, number);
    // A game that was never played and one without data get the same words.
    if (!listing?.gameId) throw new WikiError('no-data');
    return { game: await obtain(view.videoId, listing.gameId), listing, imported: false };
  });

export const chooseFiles = (view: Watching, files: File[]): Promise<void> =>
  choose(view, 'files', async () => ({
    game: await importGame(view.videoId, files),
    listing: null,
    imported: true,
  }));

/** Takes what was typed in the search box: a Riot game id, or two teams. False when it is neither. */
export function search(view: Watching, text: string): boolean {
  const [gameId, query] = [gameIdIn(text), parseGameQuery(text)];
  if (gameId) {
    void choose(view, 'game', async () => ({
      game: await obtain(view.videoId, gameId),
      listing: null,
      imported: false,
    }));
  } else if (query) {
    updateFinder(view, { problem: null });
    void offerMeetings(view, query, true);
  }
  return Boolean(gameId ?? query);
}

/** Opens the finder on the viewer's word, with nothing looked up yet. */
export async function changeGame(): Promise<void> {
  const view = await lookAtActiveTab();
  const video = view.status === 'watching' && (await openVideo(view.videoId));
  if (!video) return;
  openFinder('wrong', view);
  await offerLikelyGames(video, view);
}
