import * as z from 'zod/mini';
import { InputError } from '../../lib/match/game';
import { validate } from '../../lib/match/validate';
import { shuffled } from '../dataset/seeded';
import { parseJson, readText } from '../dataset/text-file';
import { CRITERIA, DEFINITIONS } from './criteria';
import { checkVersion, FORMAT_VERSION } from './journal';
import { saveLabels, subjectOf, type Judge, type Label } from './labels';
import { allPairs } from './pairs';
import { writeReport } from './report/write-report';
import { readRun, textOf, type Item } from './run-file';

const FIELDS = {
  errors:
    'How many statements contradict the facts or are made up. A raw code that is read rightly is no error.',
  leak: 'true if it shows a raw code, id, timestamp or map coordinate.',
  ...Object.fromEntries(
    CRITERIA.map((name) => [
      name,
      `Its rank here, 1 being the best; ranks may be equal. ${DEFINITIONS[name]}`,
    ]),
  ),
};

const rank = z.nullish(z.int().check(z.gte(1)));
const entrySchema = z.object({
  text: z.string(),
  errors: z.nullish(z.int().check(z.gte(0))),
  leak: z.nullish(z.boolean()),
  relevance: rank,
  inspiration: rank,
  interestingness: rank,
  note: z.nullish(z.string()),
});
const sheetSchema = z.object({
  moments: z.array(z.object({ id: z.string(), commentaries: z.array(entrySchema) })),
});

type Entry = z.infer<typeof entrySchema>;

/** A form for counting errors and ranking. It names no system, and each moment has an order of its own. */
export function printSheet(folder: string, { sample }: { sample?: number }): void {
  const { items, systems, seed } = readRun(folder);
  const blanks = Object.fromEntries(Object.keys(FIELDS).map((field) => [field, null]));
  const moments = items.slice(0, sample).map((item) => {
    const texts = [...new Set(systems.map((system) => textOf(item, system)))];
    const commentaries = shuffled(texts, [seed, item.id], (text) => text).map((text) => ({
      text,
      ...blanks,
      note: '',
    }));
    return { id: item.id, record: item.linearized, image: item.image, facts: item.facts, commentaries };
  });
  console.log(JSON.stringify({ version: FORMAT_VERSION, fields: FIELDS, moments }, null, 2));
}

/** The text itself says whose it is, so there is no key to hide or to lose. */
function labelsOf(item: Item, entries: Entry[], systems: string[], judge: Judge): Label[] {
  const entryOf = (system: string): Entry | undefined =>
    entries.find(({ text }) => text === textOf(item, system));
  const counts = systems.flatMap((system): Label[] => {
    const { errors, leak, note } = entryOf(system) ?? {};
    if (errors == null && leak == null) return [];
    if (errors == null || leak == null)
      throw new InputError(`A commentary of ${item.id} needs both "errors" and "leak".`);
    return [{ kind: 'errors', ...judge, ...subjectOf(item, [system]), errors, leak, note: note ?? '' }];
  });
  const choices = allPairs(systems).flatMap((pair) =>
    CRITERIA.flatMap((criterion): Label[] => {
      const [first, second] = pair.map((system) => entryOf(system)?.[criterion]);
      if (!first || !second) return [];
      const choice = first === second ? 'tie' : first < second ? 'first' : 'second';
      return [{ kind: 'choice', ...judge, ...subjectOf(item, pair), criterion, choice }];
    }),
  );
  return [...counts, ...choices];
}

export async function importSheet(folder: string, path: string, { judge, by }: Judge): Promise<void> {
  const { items, systems } = readRun(folder);
  const stored = parseJson(readText(path), path);
  checkVersion(stored, path);
  let strangers = 0;
  const labels = validate(sheetSchema, stored, path).moments.flatMap(({ id, commentaries }) => {
    const item = items.find((item) => item.id === id);
    const texts = item ? systems.map((system) => textOf(item, system)) : [];
    strangers += commentaries.filter(({ text }) => !texts.includes(text)).length;
    return item ? labelsOf(item, commentaries, systems, { judge, by }) : [];
  });
  if (labels.length === 0) throw new InputError(`${path} has no filled-in commentary of this run.`);
  if (strangers > 0)
    console.warn(`Warning: ${strangers} commentaries of the sheet are not in this run, and are left out.`);
  saveLabels(folder, labels);
  await writeReport(folder);
}
