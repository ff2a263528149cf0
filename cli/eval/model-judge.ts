import { InputError } from '../../lib/match/game';
import { CRITERIA, type Criterion } from './criteria';
import { frameOf } from './frames';
import { saveLabels, subjectOf, type Choice } from './labels';
import { openModel } from './model';
import type { ModelOptions } from './options';
import { contestsOf, type JudgingOptions, type Pair } from './pairs';
import { judgePrompt } from './paper-prompts';
import { mapWithBar } from './progress';
import { writeReport } from './report/write-report';
import { readRun, textOf } from './run-file';

const VERDICTS = [
  /^(?:commentary )?([AB])(?:\s*$|\s*[.:,)\n-]| (?:is|has)\b)/i,
  /\b(?:[Aa]nswer|[Cc]hoice|[Vv]erdict|[Ww]inner|choose|prefer)(?: is)?:? (?:[Cc]ommentary )?([AB])\b/,
];

/** Null unless the reply plainly picks one. "A close call, but B" must not count for A. */
export function choiceIn(reply: string): Choice['choice'] | null {
  const text = reply.replace(/[*_`"'“”[\](#]|than (?:[Cc]ommentary )?[AB]\b/g, '').trim();
  const named = new Set(text.match(/(?<=[Cc]ommentary |[a-z,] )[AB]\b|^[AB](?=[.:]?$| (?:is|has)\b)/gm));
  const [opening, stated] = VERDICTS.map((verdict) => verdict.exec(text)?.[1]);
  const isAlone = named.size <= 1 || /^\w+(?: \w)?[.:)]?\n/.test(text);
  const letter = stated ?? (isAlone ? opening : undefined);
  return letter ? (letter.toUpperCase() === 'A' ? 'first' : 'second') : null;
}

export async function judgeByModel(
  folder: string,
  options: JudgingOptions & ModelOptions & { criteria?: Criterion[] },
): Promise<void> {
  const contests = contestsOf(readRun(folder), options);
  const model = openModel(options, folder);
  // Models favour a position, so each pair is asked about in both orders.
  const jobs = contests.flatMap(({ item, pair }) =>
    [pair, pair.toReversed() as Pair].flatMap((order) =>
      (options.criteria ?? CRITERIA).map((criterion) => ({ item, order, criterion })),
    ),
  );
  const verdicts = await mapWithBar(
    'Judging',
    jobs,
    options.parallel,
    async ({ item, order, criterion }, signal) => {
      const texts = order.map((system) => textOf(item, system)) as Pair;
      if (texts[0] === texts[1]) return 'tie';
      return choiceIn(
        (await model.ask(judgePrompt(item, criterion, texts), frameOf(item, folder), signal)).text,
      );
    },
  );

  const unclear = verdicts.filter((choice) => !choice).length;
  if (unclear === jobs.length)
    throw new InputError(`${model.name} never answered with A or B. Choose another judge.`);
  if (unclear > 0)
    console.warn(`Warning: ${unclear} of ${jobs.length} replies chose neither A nor B, and count as ties.`);
  const labels = jobs.map(({ item, order, criterion }, index): Choice => {
    const choice = verdicts[index] ?? 'tie';
    return { kind: 'choice', judge: model.name, by: 'model', ...subjectOf(item, order), criterion, choice };
  });
  saveLabels(folder, labels);
  await writeReport(folder);
}
