import { chosenModel } from '../engines/chosen-engine';
import type { Answer, Card } from '../storage/history';
import type { Settings } from '../storage/settings';

/** Tells apart the answers of different models, levels and languages. Null when the narrator writes. */
export function answerKey(settings: Settings): string | null {
  const model = chosenModel(settings);
  return model && `${model.cacheKey} ${settings.level} ${settings.language}`;
}

/** The latest commentary that a model wrote for a card. None while the narrator is chosen. */
export const modelCommentary = (card: Card, settings: Settings): Answer | undefined =>
  answerKey(settings) ? card.answers.findLast((answer) => answer.question === null) : undefined;

/** The narrator stands in whenever a model has no sentence to show. */
export function textOf(card: Card, settings: Settings): string {
  const sentences = modelCommentary(card, settings)?.sentences ?? [];
  return (sentences.length > 0 ? sentences : card.narration).join(' ');
}
