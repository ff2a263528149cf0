import type { Engine, EngineUpdate, Prompt } from '../engines/engine';
import { hasHindsight, namesOccasion, outcomeAt } from './check/forbidden';
import type { PromptOptions } from './prompt';
import { takeSentences } from './sentences';

const MOST_SENTENCES = 4;

/** It has no title, since a model that knew the match could recall how it ended. */
export function framePrompt({ level, language }: PromptOptions): Prompt {
  const system = [
    'You are a League of Legends commentator, and have one frame of a broadcast and nothing else.',
    'Say only what the picture plainly shows, and say so if it is not a game in play.',
    'Never name the event, the year, who wins or what happens later.',
    ...(level === 'newcomer' ? ['The viewer is new to the game: explain terms in passing.'] : []),
    `Write plain text in ${new Intl.DisplayNames('en', { type: 'language' }).of(language)}.`,
  ];
  const user =
    'In three short sentences: where on the map is this, what is going on, and what does the scoreboard show?';
  return { system: system.join(' '), user };
}

function maySpoil(sentence: string): boolean {
  // The patterns expect a team's mark, and with no line-up any tag may be one.
  const text = sentence
    .replace(/\b(?!LCK|LEC|LCS|LPL|MSI|GG)[A-Z][A-Z0-9]{1,3}\b/g, '<blue>')
    .toLowerCase()
    .replace(/[.!]$/, '');
  return namesOccasion(text) || hasHindsight(text) || outcomeAt(text) >= 0;
}

export type FrameUpdate = { kind: 'blind' } | { kind: 'sentence'; text: string };

/** Has a model describe a frame with no match data. No fact can be checked; only talk of the result is dropped. */
export async function* describeAlone(
  engine: Engine,
  request: PromptOptions & { frame: string; signal: AbortSignal },
): AsyncGenerator<FrameUpdate> {
  const enough = new AbortController();
  const signal = AbortSignal.any([request.signal, enough.signal]);
  let [pending, written] = ['', 0];

  function* release(update: EngineUpdate | null): Generator<FrameUpdate> {
    const { sentences, rest } = takeSentences(
      pending + (update?.kind === 'text' ? update.text : ''),
      request.language,
      !update,
    );
    pending = rest;
    for (const text of sentences) {
      if (signal.aborted) return;
      if (++written >= MOST_SENTENCES) enough.abort();
      if (!maySpoil(text)) yield { kind: 'sentence', text };
    }
  }

  for await (const update of engine.write({ prompt: framePrompt(request), frame: request.frame, signal })) {
    // Whatever a model writes without the picture is made up.
    if (update.kind === 'frame' && !update.seen) {
      enough.abort();
      yield { kind: 'blind' };
    }
    yield* release(update);
  }
  yield* release(null);
}
