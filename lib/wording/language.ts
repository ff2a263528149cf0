import type { Headline } from '../story/kinds/headlines';
import type { Phrase } from '../story/kinds/phrases';
import type { Sentence } from '../story/kinds/sentences';

/** One language's ICU messages. docs/statements.md explains their arguments. */
export interface Language {
  /** For plural rules, numbers and lists. */
  locale: string;
  headlines: Record<Headline['kind'], string>;
  /** Without the full stop, so that two can be joined. */
  sentences: Record<Sentence['kind'], string>;
  phrases: Record<Phrase['kind'], string>;
  /** The language's own ways to put a value. `{gold_amount}` passes the field `gold` through the form `amount`. */
  forms: { sentence: string } & Record<string, string>;
}
