import { readDocuments } from '../../cli/riot-files';
import { readRiotGame } from '../../lib/match/riot/read-game';
import { storyAfter, type ReadCard } from '../../lib/story/follow';
import { partsOf } from '../../lib/story/statement';
import { say } from '../../lib/wording/say';
import { CHECKS, type Evidence } from './raw-checks';
import { readRawGame } from './raw-game';

/** `isTrue` is null for a kind that has no check. */
export interface Finding {
  kind: string;
  isTrue: boolean | null;
  about: string;
}

/** Holds each part of each card of a game, a minute apart, to Riot's own files. */
export async function auditGame(files: string[]): Promise<Finding[]> {
  const [game, raw] = [readRiotGame(await readDocuments(files)), readRawGame(files)];
  const read: ReadCard[] = [];
  const findings: Finding[] = [];
  // A card at a frame's own second has that frame's gold, and no estimate.
  for (const { timestamp } of game.frames.slice(1, -1)) {
    const clock = Math.floor(timestamp / 1000);
    const { story } = storyAfter(game, clock, read);
    read.push({ gameSeconds: clock, story });
    const now = 1000 * clock + 999;
    const events = raw.events.filter((event) => event.timestamp <= now);
    const frames = raw.frames.filter((frame) => frame.timestamp <= now);
    for (const statement of [story.headline, ...story.statements]) {
      const cited = events.filter((event) =>
        statement.events.some(({ type, timestamp }) => type === event.type && timestamp === event.timestamp),
      );
      const about = `${game.id} ${clock} s: ${say(statement, game)}`;
      for (const part of partsOf(statement)) {
        const check = CHECKS[part.kind] as ((of: typeof part, evidence: Evidence) => boolean) | undefined;
        findings.push({
          kind: part.kind,
          isTrue: check?.(part, { ...raw, events, frames, cited, now }) ?? null,
          about,
        });
      }
    }
  }
  return findings;
}
