import type { Card } from '../storage/card';
import type { Settings } from '../storage/settings';
import { answerOf, factsOf } from '../viewing/card-text';
import { gameOf } from '../viewing/shown';
import type { ViewingState } from '../viewing/state';
import type { Language } from '../wording/language';

/** One sentence: some voices stop dead in a long text, and a stale card can be left between two. */
export interface Line {
  text: string;
  language: string;
}

export function factLines(card: Card, state: ViewingState, { level }: Settings, language: Language): Line[] {
  const game = gameOf(state, card.gameId)?.game;
  const facts = factsOf(card, game, { level, language, isListening: true });
  // A listener cannot see the label that marks a replay.
  const replay = card.replay ? [{ text: language.ui['panel.sync.replay']!, language: language.code }] : [];
  return [
    ...replay,
    ...[facts.headline, ...facts.sentences].map((text) => ({ text, language: facts.language })),
  ];
}

/** A finished take, announced as the model's. */
export function takeLines(card: Card, settings: Settings, language: Language): Line[] {
  const take = answerOf(card, null, [], settings);
  if (!take?.finished || take.sentences.length === 0) return [];
  return [
    { text: language.ui['panel.by.take']!, language: language.code },
    ...take.sentences.map((text) => ({ text, language: take.language })),
  ];
}
