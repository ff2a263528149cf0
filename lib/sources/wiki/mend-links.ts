import type { Listing, Showing } from '../listing';

export interface VideoLink {
  videoId: string;
  time: number | null;
}

/** A game with its links as the wiki's editors typed them. */
export interface LinkedGame {
  listing: Listing;
  start: VideoLink | null;
  draft: VideoLink | null;
  /** A link to the game as a whole, which opens at its draft if it has a time. */
  whole: VideoLink | null;
  highlights: string[];
}

/** One game of the wiki's schedule, with the videos that show it. */
export interface ScheduledGame {
  listing: Listing;
  videos: Map<string, Showing>;
}

type Times = Pick<Showing, 'draft' | 'start'>;

/** From a draft link to its start link. All but 6 of 2,314 real pairs lie within this. */
const DRAFT = { shortest: 120, longest: 1080 };
/** No game and the break after it are shorter. */
const SHORTEST_GAME = 600;
const UNTIMED: Times = { draft: null, start: null };

/** A start just before its draft was typed in the other's field. One at the draft, or long after it, is no guide to the clock. */
function mendTimes({ draft, start }: Times): Times {
  if (draft === null || start === null) return { draft, start };
  const gap = Math.abs(start - draft);
  if (gap < DRAFT.shortest) return { draft, start: null };
  if (gap <= DRAFT.longest) return { draft: Math.min(draft, start), start: Math.max(draft, start) };
  return start > draft ? { draft, start: null } : UNTIMED;
}

function videosOf(
  { listing, start, draft, whole, highlights }: LinkedGame,
  started: Set<string>,
): Map<string, Showing> {
  // A draft link into a video where only other games start was copied from one of them.
  const isStray = start && draft && draft.videoId !== start.videoId && started.has(draft.videoId);
  const links = [start, isStray ? null : draft, whole];
  const videoIds = [...links.flatMap((link) => link?.videoId ?? []), ...highlights];
  return new Map(
    videoIds.map((videoId) => {
      const [atStart = null, atDraft, atWhole = null] = links.map((link) =>
        link?.videoId === videoId ? link.time : null,
      );
      // Some editors point the link to the whole game at its start.
      const opening =
        atDraft ?? (atStart === null || (atWhole ?? 0) <= atStart - DRAFT.shortest ? atWhole : null);
      return [videoId, { ...listing, ...mendTimes({ draft: opening, start: atStart }) }];
    }),
  );
}

const timeOf = ({ draft, start }: Times): number => start ?? draft ?? Number.NaN;

function groupBy(showings: Showing[], keyOf: (showing: Showing) => string): Showing[][] {
  const keys = new Set(showings.map(keyOf));
  return [...keys].map((key) => showings.filter((showing) => keyOf(showing) === key));
}

/** Mends the times of one video's games, in place. */
function mendVideo(showings: Showing[]): void {
  const timed = showings.filter((showing) => timeOf(showing) >= 0);
  // A series is played in order, so links that say otherwise were put under the wrong games.
  for (const series of groupBy(timed, ({ event, series }) => `${event}\n${series}`)) {
    const times = series.map(({ draft, start }) => ({ draft, start })).sort((a, b) => timeOf(a) - timeOf(b));
    series
      .sort((a, b) => a.number - b.number)
      .forEach((showing, index) => Object.assign(showing, times[index]));
  }
  // Two games cannot begin at once, and nothing says whose link is the copy.
  const clashing = timed.filter((one) =>
    timed.some((other) => other !== one && Math.abs(timeOf(one) - timeOf(other)) < SHORTEST_GAME),
  );
  for (const showing of clashing) Object.assign(showing, UNTIMED);
}

/** Turns links into times in videos. It mends the faults that have one explanation, and drops a time that cannot be trusted. */
export function mendLinks(linked: LinkedGame[]): ScheduledGame[] {
  const started = new Set(linked.flatMap(({ start }) => start?.videoId ?? []));
  const games = linked.map((game) => ({ listing: game.listing, videos: videosOf(game, started) }));
  const byVideo = new Map<string, Showing[]>();
  for (const [videoId, showing] of games.flatMap(({ videos }) => [...videos]))
    byVideo.set(videoId, [...(byVideo.get(videoId) ?? []), showing]);
  byVideo.forEach(mendVideo);
  return games;
}
