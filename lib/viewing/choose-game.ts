import { gameIdIn } from '../match/game-id';
import { HalfGameError } from '../match/riot/documents';
import type { Listing } from '../sources/listing';
import type { AskOptions, FoundGame } from '../sources/source';
import type { Series } from '../sources/titles/offers';
import { parseGameQuery } from '../sources/titles/title';
import { wordsOf } from '../sources/titles/words';
import { WikiError } from '../sources/wiki/wiki-error';
import type { Watching } from '../youtube/protocol';
import { findGame } from './find-game';
import { finderOf, openFinder, type Finder } from './finder';
import { linkGame } from './link-game';
import type { Ports } from './ports';
import type { Request } from './request';
import type { Step } from './state';

type ChoosingStep = Extract<Step, { kind: 'series' | 'game' | 'files' }>;

/** The catalogue, or a video's own links, may hold only part of a series. */
async function gameOfSeries(
  ports: Ports,
  series: Series,
  number: number,
  asking: AskOptions,
): Promise<Listing | undefined> {
  const isWanted = (game: Listing): boolean => game.number === number && game.gameId !== null;
  const known = series.games.find(isWanted);
  if (known) return known;
  const query = {
    teams: series.teams,
    year: Number.parseInt(series.date) || null,
    number,
    words: wordsOf(series.event),
  };
  const meetings = await ports.remote.meetingsOf(query, asking);
  const sibling = meetings.find(
    ({ gameId }) => gameId && series.games.some((game) => game.gameId === gameId),
  );
  return meetings.find(
    (game) => game.series === sibling?.series && game.event === sibling.event && isWanted(game),
  );
}

/** A match or a timeline that comes alone waits in the finder for the other. */
async function readFiles({ local }: Ports, finder: Finder, files: File[]): Promise<FoundGame | null> {
  try {
    return await local.game({ files });
  } catch (error) {
    if (!(error instanceof HalfGameError) || files.length > 1) throw error;
    const [file, { half }] = [files[0]!, finder.now()];
    if (half && half.has !== error.has) return local.game({ files: [half.file, file] });
    finder.show({ half: { file, has: error.has } });
    return null;
  }
}

async function obtain(
  { ports }: Request,
  finder: Finder,
  step: ChoosingStep,
  asking: AskOptions,
): Promise<{ found: FoundGame | null; listing: Listing | null }> {
  if (step.kind === 'files') return { found: await readFiles(ports, finder, step.files), listing: null };
  const listing =
    step.kind === 'game'
      ? step.listing
      : ((await gameOfSeries(ports, step.series, step.number, asking)) ?? null);
  const gameId = step.kind === 'game' ? step.gameId : listing?.gameId;
  const maySend = step.kind !== 'game' || !step.imported;
  const found =
    gameId &&
    ((await ports.local.game({ gameId, listing })) ??
      (maySend && (await ports.remote.game({ gameId, listing }, asking))));
  // A game that was never played and one without data get the same words.
  if (!found) throw new WikiError('no-data');
  return { found, listing };
}

/** Gets a game, and only then links it to the video. */
async function choose(
  request: Request,
  finder: Finder,
  step: ChoosingStep,
  afresh: boolean,
): Promise<Watching | null> {
  const { signal } = request;
  // The choice is about what is on screen as it is made, however long the game takes to arrive.
  const at = await finder.waitingClick();
  const busy = step.kind === 'files' ? 'files' : 'game';
  const { found, listing = null } =
    (await finder.attempt(step, busy, () => obtain(request, finder, step, { signal, afresh }))) ?? {};
  if (!found) return null;
  linkGame(request, at, { found, listing });
  return finder.waitingClick();
}

/** Takes one step of the search. It gives the click to answer, or null with the finder left open. */
export async function takeStep(request: Request, step: Step, afresh: boolean): Promise<Watching | null> {
  const finder = finderOf(request, afresh);
  const { description } = finder.now();
  finder.show({
    busy: null,
    problem: null,
    description: description?.status === 'writing' ? null : description,
  });
  if (step.kind === 'look-up') return findGame(request, await finder.waitingClick(), afresh);
  if (step.kind !== 'search') return choose(request, finder, step, afresh);

  const [gameId, query] = [gameIdIn(step.text), parseGameQuery(step.text)];
  if (gameId)
    return choose(request, finder, { kind: 'game', gameId, listing: null, imported: false }, afresh);
  if (query) await finder.offerMeetings([query], () => step);
  return null;
}

/** Opens the finder on the viewer's word, with nothing looked up yet. False when the video has gone. */
export async function openOnRequest(request: Request): Promise<boolean> {
  const view = await request.look({ frame: true });
  if (!view) return false;
  await request.video.observe(view);
  const queries = await (await request.screen()).queriesOf(view);
  const reason = request.state().availability === 'ready' ? 'wrong' : 'unknown';
  await openFinder(request, { click: view, reason, queries }).offerLikelyGames();
  return true;
}
