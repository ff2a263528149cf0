import type { Listing } from '../sources/listing';
import { offersFor, seriesOf } from '../sources/titles/offers';
import type { Placement } from '../sources/placement';
import { parseGameQuery, type GameQuery } from '../sources/titles/title';
import type { Game } from '../match/game';
import { WikiError } from '../sources/wiki/wiki-error';
import type { Watching } from '../messaging';
import { writeLinks } from '../storage/links';
import { describeFrame } from './describe-frame';
import { closeFinder, finderOf, openFinder, updateFinder, type Finder } from './finder-state';
import { bundle, loadLocalGame } from './local-games';
import { fetchGame } from './obtain-game';
import { placementAt, type OpenVideo } from './open-video';
import { updateVideo, usePanel } from './store';
import { lookUpMeetings, lookUpVideo } from './wiki';

/** Runs one step with the finder showing it. A failure becomes the finder's problem, and gives null. */
export async function attempt<Result>(
  view: Watching,
  busy: Finder['busy'],
  step: () => Promise<Result>,
  retry?: () => Promise<unknown>,
): Promise<Result | null> {
  updateFinder(view, { busy, problem: null });
  try {
    return await step();
  } catch (error) {
    updateFinder(view, { problem: { error, retry } });
    return null;
  } finally {
    updateFinder(view, { busy: null });
  }
}

export async function changeLinks(video: OpenVideo, links: OpenVideo['links']): Promise<void> {
  video.links = links;
  video.absent.clear();
  updateVideo(video.id, { availability: 'ready' });
  await writeLinks(video.id, links).catch(() => usePanel.setState({ unsaved: true }));
}

function offer(view: Watching, query: GameQuery, listings: Listing[]): boolean {
  const offers = offersFor(query, listings);
  updateFinder(view, { offers: { ...offers, number: query.number } });
  return offers.likely.length > 0;
}

/** Offers the catalogue's games at once, and the wiki's too unless those settle it. `thorough` always asks. */
export async function offerMeetings(view: Watching, query: GameQuery, thorough: boolean): Promise<void> {
  const catalogued = await bundle.catalogue.meetingsOf(query.teams);
  const isSettled = offer(view, query, catalogued) && query.year !== null;
  if (isSettled && !thorough) return;
  const found = await attempt(
    view,
    'search',
    () => lookUpMeetings(query),
    () => offerMeetings(view, query, thorough),
  );
  if (found) offer(view, query, [...catalogued, ...found]);
}

/** Offers the series that the video is known to show, or else what the catalogue has for its title. No network. */
export async function offerLikelyGames(video: OpenVideo, view: Watching): Promise<void> {
  const known = [...video.links.listed, ...video.links.chosen.flatMap(({ listing }) => listing ?? [])];
  const query = parseGameQuery(view.title);
  const isWrong = finderOf(view)?.reason === 'wrong';
  const teams = (isWrong ? query?.teams : undefined) ?? known[0]?.teams ?? query?.teams;
  const catalogued = teams ? await bundle.catalogue.meetingsOf(teams) : [];
  if (known.length === 0) return void (query && offer(view, query, catalogued));
  const all = seriesOf([...known, ...catalogued]);
  const shown = seriesOf(known).length;
  updateFinder(view, { offers: { likely: all.slice(0, shown), others: all.slice(shown), number: null } });
}

/** Asks the wiki which games a video shows. False when it could not be asked. */
async function askAboutVideo(video: OpenVideo, view: Watching, retry: () => Promise<void>): Promise<boolean> {
  const listed = await attempt(view, 'video', () => lookUpVideo(video.id), retry);
  if (listed?.length) await changeLinks(video, { ...video.links, listed });
  return listed !== null;
}

/** A removed import leaves its video unknown again. */
async function dropRemovedImport(video: OpenVideo, placement: Placement): Promise<void> {
  if (placement.kind !== 'chosen' || !placement.imported || (await loadLocalGame(video.id, placement.gameId)))
    return;
  video.links = {
    ...video.links,
    chosen: video.links.chosen.filter(({ gameId }) => gameId !== placement.gameId),
  };
}

/**
 * Finds the game of a click that has none on this machine: by its Riot id, by the video's id, then by the title.
 * Null leaves the finder open with what the viewer can do. `retry` answers the click afresh.
 */
export async function findGame(
  video: OpenVideo,
  view: Watching,
  retry: () => Promise<void>,
): Promise<Game | null> {
  const gameIdNow = (): string | null => {
    const placement = placementAt(video, view.time);
    return 'gameId' in placement ? placement.gameId : null;
  };
  await dropRemovedImport(video, placementAt(video, view.time));
  const first = placementAt(video, view.time).kind;
  openFinder(first === 'unknown' || first === 'unsure' ? first : 'fetching', view);

  let isAnswered = true;
  if (!gameIdNow()) {
    await offerLikelyGames(video, view);
    // The wiki lists a series game by game, so it may know more now. A video that only the viewer linked is not its concern.
    const isViewers = video.links.listed.length === 0 && video.links.chosen.length > 0;
    if (
      !isViewers &&
      (first !== 'unsure' || video.links.listed.some(({ start, draft }) => (start ?? draft) !== null))
    )
      isAnswered = await askAboutVideo(video, view, retry);
  }
  if (!finderOf(view)) return null;

  const gameId = gameIdNow();
  const { kind } = placementAt(video, view.time);
  if (gameId) {
    updateFinder(view, { reason: 'fetching', offers: null });
    const obtain = async (): Promise<Game> =>
      (await loadLocalGame(video.id, gameId)) ?? fetchGame(video.id, gameId);
    const game = await attempt(view, 'game', obtain, retry);
    if (game && finderOf(view)) closeFinder(video.id);
    if (game) return game;
    const error = finderOf(view)?.problem?.error;
    if (error instanceof WikiError && !error.fault.startsWith('no-')) return null;
    updateFinder(view, { reason: 'no-data' });
  } else if (kind === 'listed') {
    updateFinder(view, { reason: 'no-data', offers: null });
  } else if (kind === 'unsure') {
    updateFinder(view, { reason: 'unsure' });
    await offerLikelyGames(video, view);
  } else if (isAnswered) {
    const query = parseGameQuery(view.title);
    if (query) await offerMeetings(view, query, false);
  }

  const finder = finderOf(view);
  const hasNoLead =
    finder?.reason === 'no-data' || (finder && !finder.problem && !finder.offers?.likely.length);
  if (hasNoLead) void describeFrame(view);
  return null;
}
