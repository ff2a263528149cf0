import * as z from 'zod/mini';
import { gameEventSchema, isMajor, sideOf } from './events';
import { InputError, ROLES, type Game } from './game';
import { validate } from './validate';

export const GAME_FILE_VERSION = 1;

const numbers = z.array(z.int());
const perPlayer = z.array(numbers).check(z.length(10));

const gameFileSchema = z.object({
  version: z.literal(GAME_FILE_VERSION),
  id: z.string(),
  patch: z.int(),
  detail: z.enum(['timeline', 'record']),
  tags: z.object({ blue: z.string(), red: z.string() }),
  players: z
    .array(z.tuple([z.string(), z.string(), z.nullable(z.string()), z.nullable(z.enum(ROLES))]))
    .check(z.length(10)),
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
export type GameFile = z.infer<typeof gameFileSchema>;

const differences = (values: number[]): number[] => values.map((value, i) => value - (values[i - 1] ?? 0));

function runningTotals(steps: number[]): number[] {
  let total = 0;
  return steps.map((step) => (total += step));
}

export function packGame(game: Game): GameFile {
  const { id, patch, detail, tags, players, endsAt, truncatedAt, frames, events } = game;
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
  return {
    ...{ version: GAME_FILE_VERSION, id, patch, detail, tags, endsAt, truncatedAt },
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
  };
}

export function unpackGame(stored: unknown): Game {
  const { version } = validate(z.object({ version: z.int() }), stored, 'The game file');
  if (version > GAME_FILE_VERSION) throw new InputError('This game file needs a newer Sidecaster.');
  const file = validate(gameFileSchema, stored, 'The game file');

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

  const gold = file.frames.gold.map(runningTotals);
  const levels = file.frames.levels.map(runningTotals);
  if ([...gold, ...levels].some((series) => series.length !== file.frames.times.length)) {
    throw new InputError('The game file is malformed: its frames differ in length.');
  }
  const frames = runningTotals(file.frames.times).map((timestamp, minute) => ({
    timestamp,
    gold: gold.map((series) => series[minute]!),
    levels: levels.map((series) => series[minute]!),
  }));

  const players = file.players.map(([name, champion, championIcon, role], seat) => {
    return { id: seat + 1, side: sideOf(seat + 1), name, champion, championIcon, role };
  });
  const { id, patch, detail, tags, endsAt, truncatedAt } = file;
  return { id, patch, detail, tags, players, endsAt, truncatedAt, frames, events };
}

/** Our own record of a game: line-ups, kills, structures, monsters, and gold and levels by minute. */
export const recordOf = (game: Game): Game => ({
  ...game,
  detail: 'record',
  events: game.events.filter(isMajor),
});
