import { IntlMessageFormat } from 'intl-messageformat';
import type { Part } from '../story/statement';
import type { Language } from './language';
import { INFLECTIONS, LOOKUPS, MEASURES, NOBODY, type Cast } from './lookups';

export type Level = 'fan' | 'newcomer';

export interface Voice {
  language: Language;
  cast: Cast;
  level: Level;
  variant: number;
  isListening?: boolean;
  /** The grammatical case of the part being worded. */
  case?: string;
  /** The term that the part being worded explains. */
  gloss?: string;
}

const formats = new Map<string, IntlMessageFormat>();
const lists = new Map<string, Intl.ListFormat>();

function cached<Value>(cache: Map<string, Value>, key: string, make: () => Value): Value {
  if (!cache.has(key)) cache.set(key, make());
  return cache.get(key)!;
}

const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null;

/** Arguments that every message has. */
export const sharedArguments = (voice: Voice): Record<string, unknown> => ({
  audience: voice.level,
  case: voice.case ?? 'plain',
  gloss: (voice.level === 'newcomer' && voice.gloss) || 'none',
  variant2: voice.variant % 2,
  variant3: voice.variant % 3,
});

export function applyForm(value: unknown, form: string, voice: Voice): unknown {
  const { language, cast, isListening } = voice;
  if (MEASURES[form]) return MEASURES[form](value as never);
  if (value === null) return null;
  const inflect = INFLECTIONS[form] ?? language.inflections?.[form];
  if (inflect) return inflect(String(asArgument(value, voice)));
  if (Array.isArray(value)) return value.map((item) => applyForm(item, form, voice));
  if (LOOKUPS[form]) return LOOKUPS[form](value as never, cast, language);
  if (language.cases?.includes(form)) return render(value as Part, { ...voice, case: form });
  return format((isListening && language.spoken[form]) || language.forms[form], value, voice);
}

/** A part becomes its message in the plain case, a list a list in words, and null nothing. */
function asArgument(value: unknown, voice: Voice): unknown {
  if (value === undefined) throw new RangeError('A statement lacks what its message needs');
  if (!Array.isArray(value))
    return isObject(value) ? render(value as Part, { ...voice, case: undefined }) : (value ?? '');
  const { locale } = voice.language;
  return cached(lists, locale, () => new Intl.ListFormat(locale)).format(
    value.map((item) => String(asArgument(item, voice))),
  );
}

/** A message's arguments are `value`, its fields if it is a part, and the shared ones. */
function format(message: string | undefined, value: unknown, outer: Voice): string {
  if (typeof message !== 'string') throw new RangeError('A statement has no message');
  const part = isObject(value) ? (value as Part) : null;
  const voice = part ? { ...outer, gloss: part.explains } : outer;
  const { locale } = voice.language;
  const scope: Record<string, unknown> = { ...part, value, ...sharedArguments(voice) };
  const argument = (name: string): unknown => {
    const [field, ...forms] = name.split('_');
    if (scope[field!] === undefined) throw new RangeError(`A statement has no ${field}`);
    return asArgument(
      forms.reduce((found, form) => applyForm(found, form, voice), scope[field!]),
      voice,
    );
  };
  // Arguments are worked out on demand, as those of a branch not taken may mean nothing.
  const values = new Proxy({}, { has: () => true, get: (_, name: string) => argument(name) });
  const parsed = cached(
    formats,
    locale + message,
    () => new IntlMessageFormat(message, locale, {}, { ignoreTag: true }),
  );
  return parsed.format(values) as string;
}

/** A part in words, from the message named after its kind. */
export function render(part: Part, voice: Voice): string {
  const { headlines, sentences, phrases } = voice.language;
  const tables: Record<string, string>[] = [headlines, sentences, phrases];
  const message = tables.find((table) => part.kind in table)?.[part.kind];
  return format(message, part, voice);
}

/** One of the interface's messages. Most have no arguments, and need no parsing. */
export function formatUi(key: string, values: object | undefined, language: Language): string {
  const message = language.ui[key]!;
  return values ? format(message, values, { language, cast: NOBODY, level: 'fan', variant: 0 }) : message;
}
