import type { Engine, Prompt } from '../engines/engine';
import { isSafeDescription } from './guard/picture';
import { halvesOf, isEnglishTag, isTwin } from './guard/twin';
import { formatOf, hasTwins, type PromptOptions } from './prompt';
import { ReplyReader, type ReplyPart } from './reply';

const MOST_SENTENCES = 4;

/** It has no title, since a model that knew the match could recall how it ended. */
function framePrompt(options: PromptOptions): Prompt {
  const system = [
    'You are a League of Legends commentator, and have one frame of a broadcast and nothing else.',
    'Say only what the picture plainly shows, and say so if it is not a game in play.',
    'Never name the event, the year, who wins or what happens later.',
    ...(options.level === 'newcomer' ? ['The viewer is new to the game: explain terms in passing.'] : []),
    'Use plain words in the present tense, and name champions and sides, never players or teams.',
    formatOf(options),
  ];
  const user =
    'In three short sentences: where on the map is this, what is going on, and what does the scoreboard show?';
  return { system: system.join(' '), user };
}

/** The text to show of a line, which has its translation after it unless the viewer reads English. */
function shownOf(line: string, language: string): string | null {
  const [english, translation] = halvesOf(line);
  if (!isSafeDescription(english) || (translation !== null && !isTwin(english, translation))) return null;
  return isEnglishTag(language) ? english : (translation ?? english);
}

export type FrameUpdate = { kind: 'blind' } | { kind: 'sentence'; text: string };

/** Has a model describe a frame with no match data. No fact can be checked; only talk of the result is dropped. */
export async function* describeAlone(
  engine: Engine,
  request: PromptOptions & { frame: string; signal: AbortSignal },
): AsyncGenerator<FrameUpdate> {
  const enough = new AbortController();
  const signal = AbortSignal.any([request.signal, enough.signal]);
  const reader = new ReplyReader(hasTwins(request));
  let written = 0;

  function* release(parts: ReplyPart[]): Generator<FrameUpdate> {
    for (const part of parts) {
      if (signal.aborted) return;
      if (++written >= MOST_SENTENCES) enough.abort();
      const text = part.kind === 'line' && shownOf(part.text, request.language);
      if (text) yield { kind: 'sentence', text };
    }
  }

  for await (const update of engine.write({ prompt: framePrompt(request), frame: request.frame, signal })) {
    // Whatever a model writes without the picture is made up.
    if (update.kind === 'frame' && !update.seen) {
      enough.abort();
      yield { kind: 'blind' };
    }
    if (update.kind === 'text') yield* release(reader.push(update.text));
  }
  yield* release(reader.end());
}
