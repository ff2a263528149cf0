import * as z from 'zod/mini';
import type { GameEvent } from '../events';
import { InputError, type Frame, type Game } from '../game';
import { validate } from '../validate';
import type { RiotDocuments } from './documents';
import { readEvents, riotEventSchema } from './read-events';
import { readLineup } from './read-lineup';

const matchSchema = z.object({
  gameId: z.optional(z.number()),
  platformId: z.optional(z.string()),
  gameDuration: z.number().check(z.gte(0)),
});

const timelineSchema = z.object({
  gameId: z.optional(z.number()),
  frames: z.array(
    z.object({
      timestamp: z.int().check(z.gte(0)),
      participantFrames: z.optional(
        z.nullable(
          z.record(
            z.string(),
            z.object({ participantId: z.optional(z.number()), totalGold: z.int(), level: z.int() }),
          ),
        ),
      ),
      events: z.optional(z.nullable(z.array(riotEventSchema))),
    }),
  ),
});

type RiotFrame = z.infer<typeof timelineSchema>['frames'][number];

/** No game lasts ten hours, so a larger `gameDuration` is early match-v5's milliseconds. */
const LONGEST_DURATION_IN_SECONDS = 36_000;
/** The last v4 frame is up to a minute short of the end. */
const TRUNCATION_MARGIN = 90_000;

function readFrame({ timestamp, participantFrames }: RiotFrame): Frame[] {
  const players = Object.entries(participantFrames ?? {})
    .map(([key, player]) => ({ ...player, id: player.participantId ?? Number(key) }))
    .sort((a, b) => a.id - b.id);
  if (players.length !== 10) return [];
  return [{ timestamp, gold: players.map((p) => p.totalGold), levels: players.map((p) => p.level) }];
}

function readEnd(events: GameEvent[], gameDuration: number): number {
  // Early match-v5 counts pauses into `gameDuration`, so the event comes first.
  const declared = events.findLast((event) => event.type === 'GAME_END');
  return declared?.timestamp ?? gameDuration * (gameDuration > LONGEST_DURATION_IN_SECONDS ? 1 : 1000);
}

/** Reads match-v4 or match-v5 into the game model. */
export function readRiotGame(documents: RiotDocuments): Game {
  const lineup = readLineup(documents.match);
  const match = validate(matchSchema, documents.match, 'The match file');
  const timeline = validate(timelineSchema, documents.timeline, 'The timeline');
  if (match.gameId && timeline.gameId && match.gameId !== timeline.gameId) {
    throw new InputError(`The match is game ${match.gameId}, but the timeline is game ${timeline.gameId}.`);
  }

  const frames = timeline.frames.flatMap(readFrame).sort((a, b) => a.timestamp - b.timestamp);
  const lastFrame = frames.at(-1);
  if (!lastFrame) throw new InputError('The timeline has no frame with all ten players.');
  const events = readEvents(timeline.frames.flatMap((frame) => frame.events ?? []));

  const recordedUntil = Math.max(lastFrame.timestamp, events.at(-1)?.timestamp ?? 0);
  const endsAt = Math.max(readEnd(events, match.gameDuration), recordedUntil);
  return {
    ...lineup,
    id: `${match.platformId ?? 'LOCAL'}_${match.gameId ?? 0}`.toUpperCase(),
    events,
    frames,
    endsAt,
    truncatedAt: endsAt - recordedUntil > TRUNCATION_MARGIN ? recordedUntil : null,
  };
}
