import * as z from 'zod/mini';
import type { GameEvent } from '../events';
import { InputError, type Game } from '../game';
import { findGaps, FRAME_OVERDUE } from '../gaps';
import type { PatchNames } from '../names/data-dragon';
import { rulesOf } from '../rules';
import { validate } from '../validate';
import type { RiotDocuments } from './documents';
import { readEvents } from './read-events';
import { LONGEST_GAME, readFrames, riotFramesOf } from './read-frames';
import { readLineup } from './read-lineup';
import { totalsWarnings } from './totals';

const idSchema = z.object({ gameId: z.optional(z.number()) });

const matchSchema = z.extend(idSchema, {
  platformId: z.optional(z.string()),
  gameDuration: z.number().check(z.gte(0)),
});

const GAP_WARNING = 'The timeline has a gap: some of its "frames" are missing or have lost their "events".';

function readEnd(events: GameEvent[], gameDuration: number): number {
  // Early match-v5 gives `gameDuration` in milliseconds and counts pauses into it, so the event comes first.
  const declared = events.findLast((event) => event.type === 'GAME_END');
  return declared?.timestamp ?? Math.round(gameDuration * (gameDuration * 1000 > LONGEST_GAME ? 1 : 1000));
}

/** Reads match-v4 or match-v5 into the game model. `champions` names any that are newer than the bundled table. */
export function readRiotGame(documents: RiotDocuments, champions?: PatchNames['champions']): Game {
  const riotFrames = riotFramesOf(documents.timeline);
  const lineup = readLineup(documents.match, champions);
  const match = validate(matchSchema, documents.match, 'The match file');
  const timeline = validate(idSchema, documents.timeline, 'The timeline');
  if (match.gameId && timeline.gameId && match.gameId !== timeline.gameId) {
    throw new InputError(`The match is game ${match.gameId}, but the timeline is game ${timeline.gameId}.`, {
      fault: 'mismatch',
    });
  }

  const { frames, warnings: skippedFrames } = readFrames(riotFrames);
  const { events, gaps: unread, warnings: skippedEvents } = readEvents(riotFrames, rulesOf(lineup.patch));
  const recordedUntil = Math.max(frames.at(-1)!.timestamp, events.at(-1)?.timestamp ?? 0);
  const endsAt = Math.max(readEnd(events, match.gameDuration), recordedUntil);
  const truncatedAt = endsAt - recordedUntil > FRAME_OVERDUE ? recordedUntil : null;
  const holes = findGaps(
    [...frames, { ...frames.at(-1)!, timestamp: recordedUntil }],
    events.map((event) => event.timestamp),
  );
  const game: Game = {
    ...lineup,
    id: `${match.platformId ?? 'LOCAL'}_${match.gameId ?? 0}`.toUpperCase(),
    events,
    frames,
    gaps: [...holes, ...unread].sort((a, b) => a.from - b.from),
    endsAt,
    truncatedAt,
  };
  const warnings = [
    ...skippedFrames,
    ...skippedEvents,
    ...(holes.some((gap) => gap.missing === 'events') ? [GAP_WARNING] : []),
    ...totalsWarnings(game, documents.match),
  ];
  return warnings.length > 0 ? { ...game, warnings } : game;
}
