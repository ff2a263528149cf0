import { encode } from 'gpt-tokenizer/encoding/cl100k_base';
import { briefOf, type Brief } from '../../lib/analysis/brief';
import { checkSentence } from '../../lib/commentary/check/check-sentence';
import { describeEvent } from '../../lib/commentary/describe-event';
import { MAX_WORDS, narrate, narrationText } from '../../lib/commentary/narrator/narrate';
import { promptOf, promptText } from '../../lib/commentary/prompt';
import { wordCount } from '../../lib/commentary/words';
import { formatClock } from '../../lib/match/clock';
import { cutAt } from '../../lib/match/cut';
import { isMajor } from '../../lib/match/events';
import type { Game } from '../../lib/match/game';

const LEAK = /\bundefined\b|\bnull\b|NaN|\[object|[A-Z]{3,}_[A-Z]{3,}|(?<![\w-])\d{4,}\b|\s[,.]|\s\s|\(\)/;

/** Everything that is wrong with what a viewer or a model would be given for one moment. */
export function faultsOf(brief: Brief): string[] {
  const narrations = (['fan', 'newcomer'] as const).map((level) => narrate(brief, level));
  const sentences = new Set(narrations.flatMap(({ headline, sentences }) => [`${headline}.`, ...sentences]));
  const prompt = promptText(promptOf(brief, { level: 'newcomer', language: 'en' }));
  const events = [brief.event, brief.nearestEvent].flatMap((event) =>
    event ? describeEvent(event, brief) : [],
  );
  // One player is called 2010.
  const withoutNames = (text: string): string =>
    brief.players.reduce(
      (rest, { name }) => (/^\d+$/.test(name) ? rest.replaceAll(name, 'Name') : rest),
      text,
    );
  return [
    ...[...sentences].flatMap((text) => (checkSentence(text, brief) ? `fails the check: ${text}` : [])),
    ...[...sentences, ...events, ...prompt.split(/\n+/)].flatMap((text) =>
      LEAK.test(withoutNames(text)) ? `leaks: ${text}` : [],
    ),
    ...narrations.flatMap((told) => {
      const fits = wordCount(narrationText(told)) <= MAX_WORDS && [2, 3].includes(told.sentences.length);
      return fits ? [] : `has the wrong length: ${narrationText(told)}`;
    }),
    ...(encode(prompt).length > 600 ? ['has a prompt over 600 tokens'] : []),
  ];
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
