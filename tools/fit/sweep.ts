import { briefOf, type Brief } from '../../lib/analysis/brief';
import { formatClock } from '../../lib/match/clock';
import { cutAt } from '../../lib/match/cut';
import { isMajor } from '../../lib/match/events';
import type { Game } from '../../lib/match/game';
import { allStatements } from '../../lib/story/all-statements';
import { MAX_WORDS, wordCount } from '../../lib/story/length';
import type { Statement } from '../../lib/story/statement';
import { storyOf } from '../../lib/story/story';
import { describeEvent } from '../../lib/wording/describe-event';
import { narrate, narrationText } from '../../lib/wording/narrate';
import { say } from '../../lib/wording/say';

const LEAK = /\bundefined\b|\bnull\b|NaN|\[object|[A-Z]{3,}_[A-Z]{3,}|(?<![\w-])\d{4,}\b|\s[,.]|\s\s|\(\)/;

/** Three, and more only for big events that were skipped. */
const MOST_SENTENCES = 5;

const LEVELS = ['fan', 'newcomer'] as const;

/** Everything that is wrong with what can be said of one moment. */
export function faultsOf(brief: Brief): string[] {
  // One player is called 2010.
  const withoutNames = (text: string): string =>
    brief.players.reduce(
      (rest, { name }) => (/^\d+$/.test(name) ? rest.replaceAll(name, 'Name') : rest),
      text,
    );
  const leaksIn = (text: string): string[] => (LEAK.test(withoutNames(text)) ? [`leaks: ${text}`] : []);
  const faultsIn = (statement: Statement): string[] => {
    try {
      return LEVELS.flatMap((level) => leaksIn(say(statement, brief, { level })));
    } catch (error) {
      return [`cannot word ${statement.kind}: ${String(error)}`];
    }
  };
  const faults = [
    ...[storyOf(brief).headline, ...allStatements(brief)].flatMap(faultsIn),
    ...[brief.event, brief.nearestEvent].flatMap((event) =>
      event ? leaksIn(describeEvent(event, brief)) : [],
    ),
  ];
  if (faults.length > 0) return faults;
  return LEVELS.map((level) => narrate(brief, level))
    .filter((told) => wordCount(narrationText(told)) > MAX_WORDS || told.sentences.length > MOST_SENTENCES)
    .map((told) => `has the wrong length: ${narrationText(told)}`);
}

export function sweep(games: Game[], stepSeconds: number): { moments: number; faults: string[] } {
  const moments = games.flatMap((game) =>
    Array.from(
      { length: Math.floor((game.truncatedAt ?? game.endsAt) / 1000 / stepSeconds) + 1 },
      (_, step) => ({ game, clock: step * stepSeconds }),
    ),
  );
  const faults = moments.flatMap(({ game, clock }) =>
    faultsOf(briefOf(cutAt(game, clock))).map((fault) => `${game.id} ${formatClock(clock)} ${fault}`),
  );
  return { moments: moments.length, faults };
}

/** Of the moments, 5 s apart, within 15 s after a kill, structure or monster: how many have a play holding one. */
export function subjectCoverage(games: Game[]): { moments: number; share: number } {
  const hits = games.flatMap((game) => {
    const times = game.events.filter(isMajor).map((event) => event.timestamp);
    const isJustBefore = (time: number, now: number): boolean => time <= now && now - time <= 15_000;
    return Array.from({ length: Math.floor(game.endsAt / 5000) }, (_, step) => step * 5)
      .filter((clock) => times.some((time) => isJustBefore(time, clock * 1000 + 999)))
      .map((clock) => {
        const { play, now } = briefOf(cutAt(game, clock));
        return play?.events.some((event) => isJustBefore(event.timestamp, now)) ?? false;
      });
  });
  return { moments: hits.length, share: hits.filter(Boolean).length / hits.length };
}
