import type { Listing } from '../sources/listing';
import { offersFor, seriesOf } from '../sources/titles/offers';
import type { GameQuery } from '../sources/titles/title';
import type { Watching } from '../youtube/protocol';
import type { Request } from './request';
import type { Finding, Step } from './state';

/** How long after a click its own frame is still the one to explain. */
const CLICK_KEPT_FOR = 180;

/** The `finding` phase, as one request works on it. */
export interface Finder {
  now(): Finding;
  show(change: Partial<Finding>): void;
  /** Does some work with the finder showing it. A failure becomes its problem, and gives null. */
  attempt<Result>(step: Step, busy: Finding['busy'], work: () => Promise<Result>): Promise<Result | null>;
  /** Offers the catalogue's games, and the wiki's too if `asks` says so of those. */
  offerMeetings(queries: GameQuery[], asks?: (isSettled: boolean) => Step | null): Promise<void>;
  /** Offers the series that the video is known to show, or else what the catalogue has for its title. */
  offerLikelyGames(): Promise<void>;
  /** The click that waits for its answer, or a fresh look if the viewer has moved on since. */
  waitingClick(): Promise<Watching>;
}

export function openFinder(
  request: Request,
  about: Pick<Finding, 'click' | 'reason' | 'queries'>,
  afresh = false,
): Finder {
  const { phase } = request.state();
  const half = phase.kind === 'finding' ? phase.half : null;
  const nothingYet = { busy: null, problem: null, offers: null, neighbour: null, description: null };
  request.set({ phase: { kind: 'finding', ...about, half, ...nothingYet } });
  request.writer.stop();
  return finderOf(request, afresh);
}

export function finderOf(request: Request, afresh = false): Finder {
  const { ports, video, signal } = request;

  function now(): Finding {
    signal.throwIfAborted();
    const { phase } = request.state();
    if (phase.kind !== 'finding') throw new Error('The finder is not open.');
    return phase;
  }

  const show = (change: Partial<Finding>): void => request.set({ phase: { ...now(), ...change } });

  const attempt: Finder['attempt'] = async (step, busy, work) => {
    show({ busy, problem: null });
    try {
      return await work();
    } catch (error) {
      show({ problem: { error, step } });
      return null;
    } finally {
      show({ busy: null });
    }
  };

  const offerMeetings: Finder['offerMeetings'] = async (queries, asks) => {
    function offer(listings: Listing[]): boolean {
      const { likely, others, isSettled } = offersFor(queries, listings);
      show({ offers: { likely, others, number: queries.length === 1 ? queries[0]!.number : null } });
      return isSettled;
    }
    if (queries.length === 0) return;
    const listings = (await Promise.all(queries.map((query) => ports.local.meetingsOf(query)))).flat();
    const isSettled = offer(listings);
    const step = asks?.(isSettled);
    if (!step) return;
    await attempt(step, 'search', async () => {
      for (const query of queries) {
        listings.push(...(await ports.remote.meetingsOf(query, { signal, afresh })));
        offer(listings);
      }
    });
  };

  async function offerLikelyGames(): Promise<void> {
    const { listed, chosen } = video.links();
    const known = [...listed, ...chosen.flatMap(({ listing }) => listing ?? [])];
    const { queries } = now();
    if (known.length === 0) return offerMeetings(queries);
    const ofKnown = { teams: known[0]!.teams, year: null, number: null, words: [] };
    const catalogued = await ports.local.meetingsOf((now().reason === 'wrong' && queries[0]) || ofKnown);
    const all = seriesOf([...known, ...catalogued]);
    const shown = seriesOf(known).length;
    show({ offers: { likely: all.slice(0, shown), others: all.slice(shown), number: null } });
  }

  async function waitingClick(): Promise<Watching> {
    const { click } = now();
    const since = request.state().time - click.time;
    const view = (since > -1 && since < CLICK_KEPT_FOR ? null : await request.look({ frame: true })) ?? click;
    await video.observe(view);
    return view;
  }

  return { now, show, attempt, offerMeetings, offerLikelyGames, waitingClick };
}
