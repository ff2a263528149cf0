import * as z from 'zod/mini';
import type { Listing, Showing } from '../listing';
import { pairKey } from '../titles/team-names';
import { validate } from '../../match/validate';

/** Games by video id, and by the two teams that played them. */
export interface CatalogueTables {
  videos: Map<string, Showing[]>;
  meetings: Map<string, Showing[]>;
}

type Table = keyof CatalogueTables;

export const CATALOGUE_DIR = 'catalogue';
const INDEX_PATH = `${CATALOGUE_DIR}/index.json`;
/** A look-up reads one shard, so its cost does not grow with the catalogue. */
const ROWS_A_SHARD = 256;

const count = z.int().check(z.gte(1));
const indexSchema = z.object({ version: z.literal(1), shards: z.object({ videos: count, meetings: count }) });

const [text, time] = [z.string(), z.nullable(z.number())];
/** Game id, the two teams, event, stage, date, series, game number, draft and start. */
const rowsSchema = z.array(
  z.tuple([z.nullable(text), text, text, text, text, text, text, z.int(), time, time]),
);
const shardSchema = z.record(z.string(), z.unknown());

type Row = z.infer<typeof rowsSchema>[number];

const rowOf = (game: Showing): Row => [
  game.gameId,
  ...game.teams,
  game.event,
  game.stage,
  game.date,
  game.series,
  game.number,
  game.draft,
  game.start,
];

const showingsIn = (rows: unknown): Showing[] =>
  validate(rowsSchema, rows, 'The catalogue').map(
    ([gameId, first, second, event, stage, date, series, number, draft, start]) => {
      return { gameId, teams: [first, second], event, stage, date, series, number, draft, start };
    },
  );

/** FNV-1a. It is part of the format, so it must never change. */
function shardOf(key: string, shards: number): number {
  let hash = 0x811c9dc5;
  for (const character of key) hash = Math.imul(hash ^ character.codePointAt(0)!, 0x01000193);
  return (hash >>> 8) % shards;
}

const shardPath = (table: Table, shard: number): string => `${CATALOGUE_DIR}/${table}-${shard}.json`;

/** The catalogue's files by path. Shards come in powers of two, so that adding videos seldom moves the others. */
export function packCatalogue(tables: CatalogueTables): Map<string, string> {
  const files = new Map<string, string>();
  const pack = (table: Table): number => {
    const rows = [...tables[table].values()].reduce((sum, games) => sum + games.length, 0);
    const shards = 2 ** Math.ceil(Math.log2(Math.max(1, rows / ROWS_A_SHARD)));
    const lines = Array.from({ length: shards }, (): string[] => []);
    for (const [key, games] of tables[table])
      lines[shardOf(key, shards)]!.push(`${JSON.stringify(key)}:${JSON.stringify(games.map(rowOf))}`);
    lines.forEach((entries, shard) =>
      files.set(shardPath(table, shard), `{\n${entries.sort().join(',\n')}\n}\n`),
    );
    return shards;
  };
  const shards = { videos: pack('videos'), meetings: pack('meetings') };
  return files.set(INDEX_PATH, `${JSON.stringify({ version: 1, shards })}\n`);
}

export interface Catalogue {
  gamesInVideo(videoId: string): Promise<Showing[]>;
  meetingsOf(teams: [string, string]): Promise<Listing[]>;
  /** Reads every shard. It is for tools, not for a look-up. */
  whole(): Promise<CatalogueTables>;
}

export function openCatalogue(readJson: (path: string) => Promise<unknown>): Catalogue {
  const shardsOf = async (table: Table): Promise<number> =>
    validate(indexSchema, await readJson(INDEX_PATH), 'The catalogue').shards[table];
  const readShard = async (table: Table, shard: number): Promise<Map<string, unknown>> =>
    new Map(Object.entries(validate(shardSchema, await readJson(shardPath(table, shard)), 'The catalogue')));

  async function find(table: Table, key: string): Promise<Showing[]> {
    const shard = await readShard(table, shardOf(key, await shardsOf(table)));
    return showingsIn(shard.get(key) ?? []);
  }

  async function readTable(table: Table): Promise<Map<string, Showing[]>> {
    const entries = new Map<string, Showing[]>();
    for (let shard = (await shardsOf(table)) - 1; shard >= 0; shard--) {
      for (const [key, rows] of await readShard(table, shard)) entries.set(key, showingsIn(rows));
    }
    return entries;
  }

  return {
    gamesInVideo: (videoId) => find('videos', videoId),
    meetingsOf: (teams) => find('meetings', pairKey(teams)),
    whole: async () => ({ videos: await readTable('videos'), meetings: await readTable('meetings') }),
  };
}
