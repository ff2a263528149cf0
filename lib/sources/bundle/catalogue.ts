import * as z from 'zod/mini';
import { defineFormat } from '../../formats/format';
import { InputError } from '../../match/game';
import { TEAM_TABLE } from '../../match/names/team-table';
import type { Listing, Showing } from '../listing';
import { pairKey, pairKeys } from '../titles/team-names';
import { validate } from '../../match/validate';

/** Games by video id, and by the two teams that played them. */
export interface CatalogueTables {
  videos: Map<string, Showing[]>;
  meetings: Map<string, Showing[]>;
}

type Table = keyof CatalogueTables;

export const CATALOGUE_DIR = 'catalogue';
export const INDEX_PATH = `${CATALOGUE_DIR}/index.json`;
/** A look-up reads one shard, so its cost does not grow with the catalogue. */
const ROWS_A_SHARD = 256;

const count = z.int().check(z.gte(1));
const indexSchema = z.object({
  shards: z.object({ videos: count, meetings: count }),
  /** A hash of the table of teams that the meetings were filed by. */
  teams: z.optional(z.int()),
});
const indexFormat = defineFormat(indexSchema);

type Index = z.infer<typeof indexSchema>;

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
function hashOf(key: string): number {
  let hash = 0x811c9dc5;
  for (const character of key) hash = Math.imul(hash ^ character.codePointAt(0)!, 0x01000193);
  return hash >>> 8;
}

const shardOf = (key: string, shards: number): number => hashOf(key) % shards;

const TEAMS_HASH = hashOf(JSON.stringify(TEAM_TABLE));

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
  return files.set(INDEX_PATH, `${JSON.stringify(indexFormat.stamp({ shards, teams: TEAMS_HASH }))}\n`);
}

export interface Catalogue {
  gamesInVideo(videoId: string): Promise<Showing[]>;
  meetingsOf(teams: [string, string]): Promise<Listing[]>;
  /** Reads every shard. It is for tools, not for a look-up. */
  whole(): Promise<CatalogueTables>;
}

function filedByTeams(games: Showing[]): Map<string, Showing[]> {
  const meetings = new Map<string, Showing[]>();
  for (const game of games) {
    const key = pairKey(game.teams);
    meetings.set(key, [...(meetings.get(key) ?? []), game]);
  }
  return meetings;
}

export function openCatalogue(readJson: (path: string) => Promise<unknown>): Catalogue {
  async function readIndex(): Promise<Index> {
    const opened = indexFormat.open(await readJson(INDEX_PATH));
    if (opened.status === 'open') return opened.value;
    const fault = {
      newer: 'was written by a newer Sidecaster',
      absent: 'is missing',
      damaged: 'is malformed',
    };
    throw new InputError(`The catalogue ${fault[opened.status]}.`);
  }

  const readShard = async (table: Table, shard: number): Promise<Map<string, unknown>> =>
    new Map(Object.entries(validate(shardSchema, await readJson(shardPath(table, shard)), 'The catalogue')));

  async function find({ shards }: Index, table: Table, key: string): Promise<Showing[]> {
    const shard = await readShard(table, shardOf(key, shards[table]));
    return showingsIn(shard.get(key) ?? []);
  }

  async function readTable({ shards }: Index, table: Table): Promise<Map<string, Showing[]>> {
    const entries = new Map<string, Showing[]>();
    for (let shard = shards[table] - 1; shard >= 0; shard--) {
      for (const [key, rows] of await readShard(table, shard)) entries.set(key, showingsIn(rows));
    }
    return entries;
  }

  const readMeetings = async (index: Index): Promise<Map<string, Showing[]>> =>
    filedByTeams([...(await readTable(index, 'meetings')).values()].flat());

  return {
    gamesInVideo: async (videoId) => find(await readIndex(), 'videos', videoId),
    async meetingsOf(teams) {
      const index = await readIndex();
      // Another table of teams gives other keys, so such a catalogue is read whole and filed afresh.
      const refiled = index.teams === TEAMS_HASH ? null : await readMeetings(index);
      const under = async (key: string): Promise<Showing[]> =>
        refiled ? (refiled.get(key) ?? []) : find(index, 'meetings', key);
      return (await Promise.all(pairKeys(teams).map(under))).flat();
    },
    async whole() {
      const index = await readIndex();
      return { videos: await readTable(index, 'videos'), meetings: await readMeetings(index) };
    },
  };
}
