import type { Brief } from '../../analysis/brief';
import { wordCount } from '../words';
import { draftsOf } from './drafts';
import { explainTerms } from './glossary';
import { voiceOf, type Level } from './voice';

export type { Level };

export interface Narration {
  /** Without a full stop. */
  headline: string;
  sentences: string[];
}

export const MAX_WORDS = 70;

/** Capitalises a sentence unless it opens with a name, which keeps the spelling that its owner chose. */
function finish(sentence: string, names: string[]): string {
  const opensWithName = names.some(
    (name) => sentence.startsWith(name) && /^[ ',]/.test(sentence.slice(name.length)),
  );
  return `${opensWithName ? sentence.charAt(0) : sentence.charAt(0).toUpperCase()}${sentence.slice(1)}.`;
}

/** A headline and two or three sentences, written from the brief with no model. */
export function narrate(brief: Brief, level: Level = 'fan'): Narration {
  const { headline, drafts } = draftsOf(voiceOf(brief, level));
  const names = [...brief.players.map((player) => player.name), ...Object.values(brief.tags)];
  const plain = drafts.map((draft) => draft.map((sentence) => finish(sentence, names)));
  // A newcomer would rather lose a detail than meet an unexplained term.
  const candidates = [
    ...(level === 'newcomer' ? plain.map((draft) => explainTerms(draft, names)) : []),
    ...plain,
  ];
  const fits = (sentences: string[]): boolean => wordCount([headline, ...sentences].join(' ')) <= MAX_WORDS;
  return { headline, sentences: candidates.find(fits) ?? plain.at(-1)! };
}

export const narrationText = ({ headline, sentences }: Narration): string =>
  [`${headline}.`, ...sentences].join(' ');
