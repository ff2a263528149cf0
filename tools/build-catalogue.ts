// Adds to the catalogue, and rebuilds the featured records, the list of players and the download list:
// `npx tsx tools/build-catalogue.ts <dir>`, where the folder is the reference data that docs/testing.md describes.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { PUBLIC_DIR } from '../cli/bundle-on-disk';
import { addToCatalogue } from '../cli/catalogue-on-disk';
import { checksumOf } from '../cli/checksum';
import { readDocuments } from '../cli/riot-files';
import { recordPath } from '../lib/sources/bundle/bundle';
import { packGame, recordOf } from '../lib/match/game-file';
import { inTeamOrder } from '../lib/sources/listing';
import { readRiotGame } from '../lib/match/riot/read-game';
import { scheduleOf } from '../lib/sources/wiki/schedule';
import { rowsOfGamesTable } from './games-table';

const FNC_SKT_WORLDS_2019 = 'ESPORTSTMNT06_1061005';

const data = process.argv[2];
if (!data) throw new Error('Give the folder of reference data.');

const readTable = <Column extends string>(path: string): Record<Column, string>[] =>
  parse(readFileSync(join(data, path)), { columns: true, bom: true, trim: true, skip_empty_lines: true });

function write(path: string, value: unknown, indent = 0): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, JSON.stringify(value, null, indent) + '\n');
}

const stageName = (stage: string): string =>
  stage
    .replace('play_in', 'play-in')
    .replace('elimination', 'knockout')
    .replaceAll('_', ' ')
    .replace(/^.| .$/g, (letter) => letter.toUpperCase());

const videos = readTable<'video' | 'game' | 'league' | 'stage' | 'date' | 'teams' | 'game_number'>(
  'videos.csv',
).filter((row) => row.game);
const seen = new Set<string>();
await addToCatalogue(
  PUBLIC_DIR,
  videos.map((row) => {
    const teams = inTeamOrder(...(row.teams.split('/') as [string, string]));
    const key = [row.date, ...teams, row.game_number].join(' ');
    // Teams meet twice in a day only to break a tie.
    const stage = seen.has(key) ? 'Tiebreaker' : stageName(row.stage);
    seen.add(key);
    const series = `${row.date.slice(5)} ${teams.join(' ')}${stage === 'Tiebreaker' ? ' 2' : ''}`;
    const event = `${row.league} ${row.date.slice(0, 4)}`;
    const listing = {
      gameId: row.game,
      teams,
      event,
      stage,
      date: row.date,
      series,
      number: Number(row.game_number),
    };
    return { listing, videos: new Map([[row.video, { ...listing, draft: null, start: null }]]) };
  }),
);
await addToCatalogue(PUBLIC_DIR, scheduleOf(rowsOfGamesTable(readTable('leaguepedia/games-2023-2026.csv'))));

const knockouts = videos.filter((row) => row.league === 'Worlds' && row.stage === 'elimination');
const featured = [
  ...knockouts.filter((row) => row.date.startsWith('2018')).map((row) => row.game),
  FNC_SKT_WORLDS_2019,
];
const downloads: Record<string, { path: string; sha256: string }> = {};
const proNames = new Set<string>();
let publisher = {};

for (const row of readTable<'game' | 'files' | 'repo' | 'commit' | 'path'>('matches/games.csv')) {
  const downloadable = row.files.startsWith('worlds-2018/');

  const documents = await readDocuments(row.files.split(' ').map((file) => join(data, 'matches', file)));
  const game = readRiotGame(documents);
  if (videos.some((video) => video.game === row.game)) game.players.forEach(({ name }) => proNames.add(name));
  if (featured.includes(row.game)) {
    write(join(PUBLIC_DIR, recordPath(row.game)), packGame(recordOf(game)));
  }
  if (downloadable) {
    publisher = { repo: row.repo, commit: row.commit };
    downloads[row.game] = { path: row.path, sha256: checksumOf(documents.match) };
  }
}
write(join(import.meta.dirname, '../cli/downloads.generated.json'), { ...publisher, games: downloads }, 1);
write(join(import.meta.dirname, '../lib/match/names/players.generated.json'), [...proNames].sort());
