import type { Patch } from '../match/patch';
import type { Headline } from '../story/kinds/headlines';
import type { Phrase } from '../story/kinds/phrases';
import type { Sentence } from '../story/kinds/sentences';

/** Everything that Sidecaster says in one language, as ICU messages. docs/languages.md explains their arguments. */
export interface Language {
  /** As in the settings. */
  code: string;
  /** For plural rules, numbers and lists. */
  locale: string;
  headlines: Record<Headline['kind'], string>;
  /** Without the full stop, so that two can be joined. */
  sentences: Record<Sentence['kind'], string>;
  phrases: Record<Phrase['kind'], string>;
  /** The language's own ways to put a value. `{gold_amount}` passes the field `gold` through the form `amount`. */
  forms: Record<'sentence' | Figure, string> & Record<string, string>;
  /** What takes a form's place when a card is read aloud. */
  spoken: Record<Figure, string> & Record<string, string>;
  /** `{monster_dative}` words that part with `{case}` set to `dative`. */
  cases?: string[];
  /** Forms that depend on how the words sound or are spelt, such as a particle or an elision. */
  inflections?: Record<string, (words: string) => string>;
  /** Between an event and where it happened, if a space will not do. */
  beforeDetail?: string;
  /** A tooltip for each term. A pattern is a regular expression, and the first that fits wins. */
  glossary: [pattern: string, meaning: string][];
  ui: Record<string, string>;
  /** By English name, where it differs. */
  champions?: Record<string, string>;
  /** By id, once a patch's names have been fetched. */
  items?: Record<Patch, Record<string, string>>;
}

/** What is written in figures: 2.5k, the "-3" of 7-3, and 24:29. */
type Figure = 'amount' | 'against' | 'clock';
