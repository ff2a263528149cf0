import * as z from 'zod/mini';
import { defineFormat } from '../formats/format';
import { gameEventSchema, isMajor, sideOf } from './events';
import { InputError, ROLES, type Frame, type Game, type Player } from './game';
import { findGaps, gapSchema } from './gaps';
import { validate } from './validate';

const numbers = z.array(z.int());
const perPlayer = z.array(numbers).check(z.length(10));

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
  frames: z.object({ times: numbers, gold: perPlayer, levels: perPlayer }),
  events: z.object({
    types: z.array(z.string()),
    order: numbers,
    times: numbers,
    columns: z.record(z.string(), z.record(z.string(), z.array(z.unknown()))),
  }),
});

/** A game as stored. Like values sit together and rising ones are differences, because that compresses best. */
export type GameFile = z.infer<typeof gameFileSchema> & { version: number };

const differences = (values: number[]): number[] => values.map((value, i) => value - (values[i - 1] ?? 0));

function runningTotals(steps: number[]): number[] {
  let total = 0;
  return steps.map((step) => (total += step));
}

function unpackFrames(packed: GameFile['frames']): Frame[] {
  const gold = packed.gold.map(runningTotals);
  const levels = packed.levels.map(runningTotals);
  if ([...gold, ...levels].some((series) => series.length !== packed.times.length)) {
    throw new InputError('The game file is malformed: its frames differ in length.');
  }
  return runningTotals(packed.times).map((timestamp, minute) => ({
    timestamp,
    gold: gold.map((series) => series[minute]!),
    levels: levels.map((series) => series[minute]!),
  }));
}

/** Version 1 knew no runes and no gaps. Missing minutes still show in its times. */
function toVersion2(older: Record<string, unknown>): Record<string, unknown> {
  const { frames, events } = z.parse(z.pick(gameFileSchema, { frames: true, events: true }), older);
  return { ...older, freeBoots: [], gaps: findGaps(unpackFrames(frames), runningTotals(events.times)) };
}

const gameFormat = defineFormat(gameFileSchema, [toVersion2]);

export function packGame(game: Game): GameFile {
  const { id, patch, detail, tags, players, gaps, endsAt, truncatedAt, frames, events } = game;
  const columns: GameFile['events']['columns'] = {};
  for (const event of events) {
    const table = (columns[event.type] ??= {});
    for (const [field, value] of Object.entries(event)) {
      if (field !== 'type' && field !== 'timestamp') (table[field] ??= []).push(value);
    }
  }
  // The commonest types get the shortest numbers.
  const frequency = (type: string): number => events.filter((event) => event.type === type).length;
  const types = Object.keys(columns).sort((a, b) => frequency(b) - frequency(a));
  const series = (field: 'gold' | 'levels'): number[][] =>
    players.map((_, seat) => differences(frames.map((frame) => frame[field][seat]!)));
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
    frames: {
      times: differences(frames.map((frame) => frame.timestamp)),
      gold: series('gold'),
      levels: series('levels'),
    },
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
    return file.freeBoots.includes(player.id) ? { ...player, freeBoots: true } : player;
  });
  const { id, patch, detail, tags, gaps, endsAt, truncatedAt } = file;
  return { id, patch, detail, tags, players, gaps, endsAt, truncatedAt, frames, events };
}

/** Our own record of a game: line-ups, kills, structures, monsters, and gold and levels by minute. */
export const recordOf = (game: Game): Game => ({
  ...game,
  detail: 'record',
  events: game.events.filter(isMajor),
});
