import * as z from 'zod/mini';
import { listingSchema, showingSchema, type Showing } from './listing';

/** The viewer's word on which game plays at a video time. */
export const choiceSchema = z.object({
  videoTime: z.number(),
  gameId: z.string(),
  /** Null for a pasted id or imported files. */
  listing: z.nullable(listingSchema),
  /** An imported game may be private, so its id is never sent anywhere. */
  imported: z.boolean(),
  /** The title names one game, so a pause or a cut that was skipped is no reason to ask again. */
  isOnlyGame: z.boolean(),
});

export const videoLinksSchema = z.object({ listed: z.array(showingSchema), chosen: z.array(choiceSchema) });

export type Choice = z.infer<typeof choiceSchema>;
/** Which games a video shows: by the catalogue or the wiki, and by the viewer, who wins. */
export type VideoLinks = z.infer<typeof videoLinksSchema>;

export const noLinks = (): VideoLinks => ({ listed: [], chosen: [] });

export interface Position {
  time: number;
  /** The game clock there, if known. */
  gameSeconds: number | null;
  /** Which run of the clock a video time belongs to, counted from 1 over what has been seen. */
  runAt(time: number): number;
  /** Finer than a run: it changes wherever video that was skipped could hide the start of another game. */
  partAt?(time: number): number;
}

export type Placement =
  | { kind: 'listed'; gameId: string | null; listing: Showing }
  | ({ kind: 'chosen' } & Choice)
  /** The video is known, but not which game this part of it shows. The scoreboard may have `refuted` one. */
  | { kind: 'unsure'; refuted?: Pick<Choice, 'gameId' | 'listing' | 'imported'> }
  | { kind: 'unknown' };

export const gameIdOf = (placement: Placement): string | null =>
  'gameId' in placement ? placement.gameId : null;

/** At MSI 2025 the clock stood at a median of 0:27 at the wiki's start links. */
const CLOCK_AT_START_LINK = 27;
/** How long before its start link a game's part of the video begins. */
const DRAFT = { shortest: 180, usual: 420, longest: 900 };
/** In an edited video, the link to the next draft can fall before the Nexus does. */
const DRAFT_LINK_EARLY_BY = 30;
/** A clock that began this long after the start link is more likely a later game than a long pause. */
const LONGEST_DELAY = 1200;

function opensAt({ draft, start }: Showing): number | null {
  if (start === null) return draft;
  const usual = draft ?? start - DRAFT.usual;
  return Math.min(Math.max(usual, start - DRAFT.longest), start - DRAFT.shortest);
}

/** Whether links tell the games apart. The link to a video's first game often has no time. */
function timed(listed: Showing[]): Showing[] | null {
  const untimed = listed.filter((showing) => opensAt(showing) === null);
  if (untimed.length > 1 || untimed.length === listed.length || untimed.some(({ number }) => number > 1))
    return null;
  const inOrder = listed.toSorted((a, b) => (opensAt(a) ?? -Infinity) - (opensAt(b) ?? -Infinity));
  return new Set(inOrder.map(opensAt)).size === inOrder.length ? inOrder : null;
}

const slotAt = (games: Showing[], time: number): Showing =>
  games.findLast((showing) => (opensAt(showing) ?? 0) <= time) ?? games[0]!;

function isSameRun({ listed }: VideoLinks, { time, runAt }: Position, other: number): boolean {
  const games = timed(listed);
  return runAt(time) === runAt(other) && (!games || slotAt(games, time) === slotAt(games, other));
}

const isSamePart = ({ time, partAt }: Position, other: number): boolean => partAt?.(time) === partAt?.(other);

function chosenAt(links: VideoLinks, position: Position): Choice | undefined {
  const inRun = links.chosen.filter(({ videoTime }) => isSameRun(links, position, videoTime));
  const inPart = inRun.filter(({ videoTime }) => isSamePart(position, videoTime));
  // Where a listed game would answer in its place, the viewer's word holds for as long as that one would.
  const lasting = inRun.filter(({ isOnlyGame }) => isOnlyGame || listedAt(links.listed, position));
  const mine = inPart.length > 0 ? inPart : lasting;
  return mine.findLast(({ videoTime }) => videoTime <= position.time + 1) ?? mine[0];
}

function listedAt(listed: Showing[], { time, gameSeconds, runAt }: Position): Showing | undefined {
  const games = timed(listed);
  if (!games) return listed.length === 1 && runAt(time) === 1 ? listed[0] : undefined;
  if (gameSeconds === null) return slotAt(games, time - DRAFT_LINK_EARLY_BY);
  // The clock says where this game began, which holds for a replay shown during the next draft too.
  const began = time - gameSeconds;
  const showing = slotAt(games, began);
  const expected = showing.start ?? (showing.draft ?? 0) + DRAFT.usual;
  // Before the next game of its series begins, no delay is too long for a pause.
  const next = games[games.indexOf(showing) + 1];
  const isBeforeNext =
    next?.series === showing.series && next.number === showing.number + 1 && time < opensAt(next)!;
  return (isBeforeNext || began - expected <= LONGEST_DELAY) && expected - began <= DRAFT.longest
    ? showing
    : undefined;
}

/** Which game a position in the video belongs to. */
export function placeGame(links: VideoLinks, position: Position): Placement {
  const choice = chosenAt(links, position);
  if (choice) return { kind: 'chosen', ...choice };
  const listing = listedAt(links.listed, position);
  if (listing) return { kind: 'listed', gameId: listing.gameId, listing };
  return { kind: links.listed.length + links.chosen.length > 0 ? 'unsure' : 'unknown' };
}

/** A choice replaces the one that it corrects, with any that only confirmed that one, and others for its part. */
export function withChoice(links: VideoLinks, choice: Choice, position: Position): VideoLinks {
  const corrected = chosenAt(links, position)?.gameId;
  const isReplaced = ({ videoTime, gameId }: Choice): boolean =>
    isSameRun(links, position, videoTime) && (gameId === corrected || isSamePart(position, videoTime));
  const chosen = [...links.chosen.filter((old) => !isReplaced(old)), choice];
  return { ...links, chosen: chosen.sort((a, b) => a.videoTime - b.videoTime) };
}

/** The clock by the start link alone: too late by the length of any pause, and negative in the draft. */
export const guessClock = ({ start }: Showing, time: number): number | null =>
  start === null ? null : Math.floor(time - start + CLOCK_AT_START_LINK);
