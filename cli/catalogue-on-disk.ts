import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { CATALOGUE_DIR, packCatalogue, type CatalogueTables } from '../lib/sources/bundle/catalogue';
import type { Listing, Showing } from '../lib/sources/listing';
import { pairKey } from '../lib/sources/titles/team-names';
import type { ScheduledGame } from '../lib/sources/wiki/schedule';
import { openBundle } from './bundle-on-disk';
import { CATALOGUE_LICENCE } from './catalogue-licence';

const isSame = (a: Listing, b: Listing): boolean =>
  (a.gameId !== null && a.gameId === b.gameId) ||
  (a.event === b.event &&
    a.series === b.series &&
    a.number === b.number &&
    pairKey(a.teams) === pairKey(b.teams));

const inPlayOrder = (a: Showing, b: Showing): number =>
  (a.start ?? a.draft ?? 0) - (b.start ?? b.draft ?? 0) ||
  a.date.localeCompare(b.date) ||
  a.series.localeCompare(b.series) ||
  a.number - b.number;

function put(table: Map<string, Showing[]>, key: string, game: Showing): void {
  table.set(key, [...(table.get(key) ?? []).filter((old) => !isSame(old, game)), game].sort(inPlayOrder));
}

/** An editor may have corrected a link since the wiki's game was last read. Games from other sources keep their videos. */
function dropMovedLinks(videos: Map<string, Showing[]>, games: ScheduledGame[]): void {
  const placeOf = ({ event, series, number, teams }: Listing): string =>
    [event, series, number, pairKey(teams)].join('\n');
  const relinked = new Set(
    games.filter((game) => game.videos.size > 0).map(({ listing }) => placeOf(listing)),
  );
  for (const [videoId, showings] of videos) {
    const kept = showings.filter((showing) => !relinked.has(placeOf(showing)));
    if (kept.length > 0) videos.set(videoId, kept);
    else videos.delete(videoId);
  }
}

/** Adds games to the catalogue under a folder, in place of any older entries for them. Gives the number of new videos. */
export async function addToCatalogue(folder: string, games: ScheduledGame[]): Promise<number> {
  const target = join(folder, CATALOGUE_DIR);
  const tables: CatalogueTables = existsSync(target)
    ? await openBundle([folder]).catalogue.whole()
    : { videos: new Map(), meetings: new Map() };
  const before = new Set(tables.videos.keys());
  dropMovedLinks(tables.videos, games);
  for (const { listing, videos } of games) {
    for (const [videoId, showing] of videos) put(tables.videos, videoId, showing);
    put(tables.meetings, pairKey(listing.teams), { ...listing, draft: null, start: null });
  }

  // Shards of two runs must never mix, so the folder is swapped whole.
  await mkdir(folder, { recursive: true });
  const scratch = await mkdtemp(join(folder, '.catalogue-'));
  await mkdir(join(scratch, CATALOGUE_DIR));
  await writeFile(join(scratch, CATALOGUE_DIR, 'LICENSE.txt'), CATALOGUE_LICENCE);
  for (const [path, content] of packCatalogue(tables)) await writeFile(join(scratch, path), content);
  if (existsSync(target)) await rename(target, join(scratch, 'replaced'));
  await rename(join(scratch, CATALOGUE_DIR), target);
  await rm(scratch, { recursive: true });
  return [...tables.videos.keys()].filter((videoId) => !before.has(videoId)).length;
}
