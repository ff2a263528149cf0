import type { Statement, Story } from '../story/statement';
import type { Language } from './language';
import { english } from './languages/en';
import type { Cast } from './lookups';
import { applyForm, render, type Level } from './render';

export type { Cast, Level };

/** Whom the words are for: by default a fan who reads English. */
export interface Audience {
  level?: Level;
  language?: Language;
  /** Figures are put as a person would say them. */
  isListening?: boolean;
}

export interface Narration {
  /** Without a full stop. */
  headline: string;
  sentences: string[];
}

/** A whole sentence, or a headline without a full stop. Throws if the statement cannot be worded. */
export function say(statement: Statement, cast: Cast, audience: Audience = {}): string {
  const { level = 'fan', language = english, isListening } = audience;
  const voice = { language, cast, level, isListening, variant: statement.variant };
  return statement.kind in language.headlines
    ? render(statement, voice)
    : String(applyForm(statement, 'sentence', voice));
}

export const statementsFor = ({ statements, taught }: Story, level?: Level): Statement[] =>
  (level === 'newcomer' && taught) || statements;

export const tell = (story: Story, cast: Cast, audience: Audience = {}): Narration => ({
  headline: say(story.headline, cast, audience),
  sentences: statementsFor(story, audience.level).map((statement) => say(statement, cast, audience)),
});

/** For a stored story, which another version may have written. Null if any of it cannot be worded. */
export function tryTell(story: Story, cast: Cast, audience: Audience): Narration | null {
  try {
    return tell(story, cast, audience);
  } catch {
    return null;
  }
}
