import type { Statement, Story } from '../story/statement';
import { english } from './languages/en';
import type { Cast } from './lookups';
import { applyForm, render, type Level } from './render';

export type { Cast, Level };

export interface Narration {
  /** Without a full stop. */
  headline: string;
  sentences: string[];
}

/** A whole sentence, or a headline without a full stop. Throws if the statement cannot be worded. */
export function say(statement: Statement, cast: Cast, level: Level): string {
  const voice = { language: english, cast, level, variant: statement.variant };
  return statement.kind in english.headlines
    ? render(statement, voice)
    : String(applyForm(statement, 'sentence', voice));
}

export const statementsFor = ({ statements, taught }: Story, level: Level): Statement[] =>
  (level === 'newcomer' && taught) || statements;

export const tell = (story: Story, cast: Cast, level: Level): Narration => ({
  headline: say(story.headline, cast, level),
  sentences: statementsFor(story, level).map((statement) => say(statement, cast, level)),
});

/** For a stored story, which another version may have written. Null if any of it cannot be worded. */
export function tryTell(story: Story, cast: Cast, level: Level): Narration | null {
  try {
    return tell(story, cast, level);
  } catch {
    return null;
  }
}
