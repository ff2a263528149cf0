import type { Model } from '../eval/model';
import { repairPrompt } from '../eval/paper-prompts';

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];

/** The share of the longer text's words that the two have in common. */
function likeness(caption: string, reply: string): number {
  const [said, written] = [wordsOf(caption), wordsOf(reply)];
  return said.filter((word) => written.includes(word)).length / Math.max(said.length, written.length);
}

/** The caption with its punctuation, or null if the model answered it or added to it instead. */
export async function repair(caption: string, model: Model, signal: AbortSignal): Promise<string | null> {
  const { text } = await model.ask(repairPrompt(caption), null, signal);
  const reply = text
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/^["“](.*)["”]$/, '$1');
  return likeness(caption, reply) >= 0.75 ? reply : null;
}
