import type { Listing } from '../sources/listing';
import { gameIdOf, type Placement, type VideoLinks } from '../sources/placement';
import { readTitle } from '../sources/titles/title';
import { WikiError } from '../sources/wiki/wiki-error';
import type { Watching } from '../youtube/protocol';
import { describeFrame } from './describe-frame';
import { openFinder, type Finder } from './finder';
import type { Request } from './request';
import type { LoadGame } from './screen/pick-game';
import type { Finding, Step } from './state';

const LOOK_UP: Step = { kind: 'look-up' };
/** The games of two series. */
const MOST_FETCHED = 8;

const lacksData = (error: unknown): boolean =>
  error instanceof WikiError && ['not-uploaded', 'no-timeline', 'no-data'].includes(error.fault);

function neighbourOf({ listed, chosen }: VideoLinks, time: number): Finding['neighbour'] {
  const [nearest] = chosen.toSorted((a, b) => Math.abs(a.videoTime - time) - Math.abs(b.videoTime - time));
  const [only] = listed.length === 1 ? listed : [];
  return nearest ?? (only?.gameId ? { gameId: only.gameId, listing: only, imported: false } : null);
}

/** The wiki lists a series game by game, so it may know more by now. A video that only the viewer linked is not its concern. */
function mayKnowMore({ listed, chosen }: VideoLinks): boolean {
  if (listed.length === 0) return chosen.length === 0;
  return listed.some(({ gameId, start, draft }) => gameId === null || (start ?? draft) !== null);
}

async function askAboutVideo(
  { video, ports, signal }: Request,
  finder: Finder,
  afresh: boolean,
): Promise<void> {
  const { videoId, title } = finder.now().click;
  const ask = (): Promise<VideoLinks['listed']> =>
    ports.remote.gamesInVideo({ videoId, title }, { signal, afresh });
  const listed = await finder.attempt(LOOK_UP, 'video', ask);
  if (listed?.length) await video.changeLinks((links) => ({ ...links, listed }));
}

function hasNoLead({ reason, problem, offers }: Finding): boolean {
  if (reason === 'no-data') return true;
  if (problem) return lacksData(problem.error);
  return !offers?.likely.length;
}

function reasonOf(placement: Placement, isPro: boolean): Finding['reason'] {
  if (placement.kind === 'unknown') return isPro ? 'unknown' : 'not-pro';
  if (placement.kind === 'unsure') return placement.refuted ? 'refuted' : 'unsure';
  return 'fetching';
}

/** Fetches the games that are offered, one by one, until one agrees with the scoreboard. */
async function pickAmongOffers(request: Request, finder: Finder): Promise<boolean> {
  const { ports, signal } = request;
  const { offers, problem, click } = finder.now();
  if (problem || !offers?.likely.length || !(await ports.settings()).lookUps) return false;
  const isAsked = ({ number }: Listing): number => Number(number === offers.number);
  const games = offers.likely.flatMap((series) => series.games.toSorted((a, b) => isAsked(b) - isAsked(a)));
  const load: LoadGame = (wanted) =>
    ports.remote.game(wanted, { signal }).catch((error: unknown) => {
      if (lacksData(error)) return null;
      throw error;
    });
  const screen = await request.screen();
  // A failure goes untold: that some game of a series could not be had would show that it was played.
  const pick = (): Promise<boolean> =>
    screen.pick(click, { candidates: games.slice(0, MOST_FETCHED), load }).catch(() => false);
  return !!(await finder.attempt(LOOK_UP, 'game', pick));
}

/** Gets the game by its Riot id, by the video's id, then by its teams. A title about something else is never sent. */
async function lookUp(
  request: Request,
  finder: Finder,
  isTitledPro: boolean,
  afresh: boolean,
): Promise<Watching | null> {
  const { video, ports, signal } = request;
  const { click, queries } = finder.now();
  const before = video.spotAt(click.time).placement;
  if (!gameIdOf(before)) {
    if (before.kind === 'unsure')
      finder.show({ neighbour: before.refuted ?? neighbourOf(video.links(), click.time) });
    if (before.kind !== 'listed') await finder.offerLikelyGames();
    if ((isTitledPro || before.kind !== 'unknown') && mayKnowMore(video.links()))
      await askAboutVideo(request, finder, afresh);
  }

  const { placement } = video.spotAt(click.time);
  if ('gameId' in placement && placement.gameId) {
    const { gameId, listing } = placement;
    finder.show({ reason: 'fetching', offers: null, neighbour: null });
    const isHeld = await finder.attempt(LOOK_UP, 'game', async () => {
      if (await video.gameAt(click.time, true)) return true;
      const found = await ports.remote.game({ gameId, listing }, { signal, afresh });
      if (!found) throw new WikiError('no-data');
      await video.hold(found, listing);
      return true;
    });
    return isHeld ? finder.waitingClick() : null;
  }
  if (placement.kind === 'listed') {
    finder.show({ reason: 'no-data', offers: null });
  } else if (placement.kind === 'unsure') {
    finder.show({ reason: reasonOf(placement, true) });
    await finder.offerLikelyGames();
  } else if (!finder.now().problem) {
    await finder.offerMeetings(queries, (isSettled) => (isSettled ? null : LOOK_UP));
  }
  return (await pickAmongOffers(request, finder)) ? finder.waitingClick() : null;
}

/**
 * Finds the game of a click that has none on this computer, with a card from the screen meanwhile. It gives the click to
 * answer, or null with the finder left open on what the viewer can do.
 */
export async function findGame(request: Request, click: Watching, afresh = false): Promise<Watching | null> {
  const { video, cards } = request;
  const placementNow = () => video.spotAt(click.time).placement;
  const stale = placementNow();
  // An import that was removed leaves its video unknown again, and its id is never sent.
  if (stale.kind === 'chosen' && stale.imported)
    await video.changeLinks((links) => ({
      ...links,
      chosen: links.chosen.filter(({ gameId }) => gameId !== stale.gameId),
    }));

  const screen = await request.screen();
  if (!gameIdOf(placementNow()) && (await screen.pick(click))) return click;
  const [card, queries] = await Promise.all([screen.cardFor(click), screen.queriesOf(click)]);
  const isTitledPro = readTitle(click.title).subject === 'pro';
  const reason = reasonOf(placementNow(), isTitledPro || !!card);
  const finder = openFinder(request, { click, reason, queries }, afresh);
  if (reason === 'not-pro') return null;
  if (card) cards.put(card);
  request.set({ isWatched: true, selection: card && { cardId: card.id } });
  video.relocate();
  void video.saveSync();

  const waiting = await lookUp(request, finder, isTitledPro, afresh);
  if (waiting) return waiting;
  if (card) void request.writer.ask(card.id, null);
  else if (hasNoLead(finder.now())) await describeFrame(request);
  return null;
}
