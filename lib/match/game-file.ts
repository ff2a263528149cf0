import * as z from 'zod/mini';
import { defineFormat } from '../formats/format';
import { gameEventSchema, isMajor, sideOf } from './events';
import { differences, framesSchema, packFrames, runningTotals, unpackFrames } from './frames-file';
import { InputError, ROLES, type Game, type Player } from './game';
import { findGaps, gapSchema } from './gaps';
import { validate } from './validate';

const numbers = z.array(z.int());

const gameFileSchema = z.object({
  id: z.string(),
  patch: z.int(),
  detail: z.enum(['timeline', 'record']),
  tags: z.object({ blue: z.string(), red: z.string() }),
  players: z
    .array(z.tuple([z.string(), z.string(), z.nullable(z.string()), z.nullable(z.enum(ROLES))]))
    .check(z.length(10)),
  freeBoots: numbers,
  gaps: z.array(gapSchema),
  endsAt: z.int(),
  truncatedAt: z.nullable(z.int()),
  bans: z.optional(z.object({ blue: z.array(z.string()), red: z.array(z.string()) })),
  /** Each player's keystone and summoner spells. */
  loadouts: z.optional(z.array(z.tuple([z.nullable(z.int()), z.nullable(numbers)])).check(z.length(10))),
  frames: framesSchema,
  events: z.object({
    types: z.array(z.string()),
    order: numbers,
    times: numbers,
    columns: z.record(z.string(), z.record(z.string(), z.array(z.unknown()))),
  }),
});

/** A game as stored. Like values sit together and rising ones are differences, because that compresses best. */
export type GameFile = z.infer<typeof gameFileSchema> & { version: number };

/** Version 1 knew no runes and no gaps. Missing minutes still show in its times. */
function toVersion2(older: Record<string, unknown>): Record<string, unknown> {
  const { frames, events } = z.parse(z.pick(gameFileSchema, { frames: true, events: true }), older);
  return { ...older, freeBoots: [], gaps: findGaps(unpackFrames(frames), runningTotals(events.times)) };
}

const gameFormat = defineFormat(gameFileSchema, [toVersion2]);

export function packGame(game: Game): GameFile {
  const { id, patch, detail, tags, players, bans, gaps, endsAt, truncatedAt, frames, events } = game;
  const columns: GameFile['events']['columns'] = {};
  for (const type of new Set(events.map((event) => event.type))) {
    const rows: Record<string, unknown>[] = events.filter((event) => event.type === type);
    const fields = [...new Set(rows.flatMap(Object.keys))].filter(
      (field) => field !== 'type' && field !== 'timestamp',
    );
    columns[type] = Object.fromEntries(fields.map((field) => [field, rows.map((row) => row[field] ?? null)]));
  }
  // The commonest types get the shortest numbers.
  const frequency = (type: string): number => events.filter((event) => event.type === type).length;
  const types = Object.keys(columns).sort((a, b) => frequency(b) - frequency(a));
  return gameFormat.stamp({
    id,
    patch,
    detail,
    tags,
    gaps,
    endsAt,
    truncatedAt,
    freeBoots: players.filter((player) => player.freeBoots).map((player) => player.id),
    players: players.map((player) => [player.name, player.champion, player.championIcon, player.role]),
    ...(bans && { bans }),
    ...(players.some(({ keystone, spells }) => keystone ?? spells) && {
      loadouts: players.map(({ keystone, spells }) => [keystone ?? null, spells ?? null]),
    }),
    frames: packFrames(frames),
    events: {
      types,
      order: events.map((event) => types.indexOf(event.type)),
      times: differences(events.map((event) => event.timestamp)),
      columns,
    },
  });
}

export function unpackGame(stored: unknown): Game {
  const opened = gameFormat.open(stored);
  if (opened.status === 'newer') throw new InputError('This game file needs a newer Sidecaster.');
  if (opened.status !== 'open') throw new InputError('The game file is malformed.');
  const file = opened.value;

  const rowsRead = new Map<string, number>();
  const events = runningTotals(file.events.times).map((timestamp, index) => {
    const type = file.events.types[file.events.order[index] ?? -1] ?? '';
    const row = rowsRead.get(type) ?? 0;
    rowsRead.set(type, row + 1);
    const fields = Object.entries(file.events.columns[type] ?? {}).map(([field, values]) => [
      field,
      values[row],
    ]);
    return validate(gameEventSchema, { ...Object.fromEntries(fields), type, timestamp }, 'The game file');
  });

  const frames = unpackFrames(file.frames);
  const players = file.players.map(([name, champion, championIcon, role], seat): Player => {
    const player = { id: seat + 1, side: sideOf(seat + 1), name, champion, championIcon, role };
    const [keystone, spells] = file.loadouts?.[seat] ?? [];
    return {
      ...player,
      ...(file.freeBoots.includes(player.id) && { freeBoots: true }),
      ...(keystone ? { keystone } : {}),
      ...(spells && { spells }),
    };
  });
  const { id, patch, detail, tags, bans, gaps, endsAt, truncatedAt } = file;
  return {
    id,
    patch,
    detail,
    tags,
    players,
    ...(bans && { bans }),
    gaps,
    endsAt,
    truncatedAt,
    frames,
    events,
  };
}

/** Our own record of a game: line-ups, kills, structures, monsters, and each minute's snapshot. */
export const recordOf = (game: Game): Game => ({
  ...game,
  detail: 'record',
  events: game.events.filter(isMajor),
});
