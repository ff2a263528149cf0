import { gameIdOf, type VideoLinks } from '../sources/placement';
import { readTitle } from '../sources/titles/title';
import { WikiError } from '../sources/wiki/wiki-error';
import type { Watching } from '../youtube/protocol';
import { describeFrame } from './describe-frame';
import { finderOf, openFinder, type Finder } from './finder';
import type { Request } from './request';
import type { Finding, Step } from './state';

const LOOK_UP: Step = { kind: 'look-up' };
const LACKS_DATA = ['not-uploaded', 'no-timeline', 'no-data'];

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
  if (problem) return problem.error instanceof WikiError && LACKS_DATA.includes(problem.error.fault);
  return !offers?.likely.length;
}

/**
 * Finds the game of a click that has none on this computer: by its Riot id, by the video's id, then by the title. It gives
 * the click to answer, or null with the finder left open on what the viewer can do.
 */
export async function findGame(request: Request, click: Watching, afresh = false): Promise<Watching | null> {
  const { video, ports, signal } = request;
  const placementNow = () => video.spotAt(click.time).placement;
  const stale = placementNow();
  // An import that was removed leaves its video unknown again, and its id is never sent.
  if (stale.kind === 'chosen' && stale.imported)
    await video.changeLinks((links) => ({
      ...links,
      chosen: links.chosen.filter(({ gameId }) => gameId !== stale.gameId),
    }));

  const { kind } = placementNow();
  const title = readTitle(click.title);
  if (kind === 'unknown' && title.subject === 'other') return (openFinder(request, click, 'not-pro'), null);
  openFinder(request, click, kind === 'unknown' || kind === 'unsure' ? kind : 'fetching');
  const finder = finderOf(request, afresh);
  if (!gameIdOf(placementNow())) {
    if (kind === 'unsure') finder.show({ neighbour: neighbourOf(video.links(), click.time) });
    if (kind !== 'listed') await finder.offerLikelyGames();
    if (mayKnowMore(video.links())) await askAboutVideo(request, finder, afresh);
  }

  const placement = placementNow();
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
    if (isHeld) return finder.waitingClick();
  } else if (placement.kind === 'listed') {
    finder.show({ reason: 'no-data', offers: null });
  } else if (placement.kind === 'unsure') {
    finder.show({ reason: 'unsure' });
    await finder.offerLikelyGames();
  } else if (!finder.now().problem) {
    await finder.offerMeetings(title.queries, (isSettled) => (isSettled ? null : LOOK_UP));
  }
  if (hasNoLead(finder.now())) await describeFrame(request);
  return null;
}
