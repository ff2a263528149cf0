import { CRITERIA } from './criteria';
import type { ErrorCount, Judge, Label } from './labels';
import type { Measurement } from './metrics';
import { METRIC_NAMES } from './options';
import { allPairs, type Pair } from './pairs';
import { agreementsOf, groupsOf, preferencesOf, scoresByMoment, verdictsOf } from './preferences';
import type { Agreement, Preference, Verdict } from './preferences';
import { CASTER, type Item, type Output, type Run } from './run-file';
import { mcnemar, mean, rateOf, sum, wilcoxon, type Rate } from './statistics';

export interface Mistakes {
  system: string;
  /** Null for our own fact check. */
  judge: string | null;
  leaks: number;
  /** Null where the game is not known. */
  errors: number | null;
  /** The share of commentaries with an error. */
  withError: Rate | null;
  count: number;
}

export interface SystemSummary {
  system: string;
  words: number;
  empty: number;
  withheld: number | null;
  stoodIn: number | null;
}

export interface Comparison {
  pair: Pair;
  measure: string;
  test: 'McNemar' | 'Wilcoxon';
  count: number;
  p: number;
}

export interface JudgeSummary extends Judge {
  moments: number;
  /** How often both orders gave one answer. Null for a judge who saw one order. */
  consistency: number | null;
}

export interface Summary {
  systems: SystemSummary[];
  mistakes: Mistakes[];
  measurements: Measurement[];
  judges: JudgeSummary[];
  preferences: Preference[];
  agreements: Agreement[];
  comparisons: Comparison[];
}

/** The check's other faults break our own rules, such as naming the tournament, and may well be true. */
const FACTUAL = ['name', 'kill', 'objective', 'lead', 'number'];

const isFactualError = (fault: string): boolean => FACTUAL.includes(fault);

const wordsIn = ({ text }: Output): number => text.split(/\s+/).filter(Boolean).length;

type Count = Pick<ErrorCount, 'item' | 'leak'> & {
  system: string;
  judge: string | null;
  errors: number | null;
};

function countsOf({ items, systems }: Run, labels: Label[]): Count[] {
  const byCheck = ({ id, facts, outputs }: Item, system: string): Count => {
    const faults = outputs[system]!.faults.map(({ fault }) => fault);
    const errors = facts.length > 0 ? faults.filter(isFactualError).length : null;
    return { item: id, system, judge: null, errors, leak: faults.includes('code') };
  };
  return [
    ...systems.flatMap((system) => items.map((item) => byCheck(item, system))),
    ...labels.flatMap((label) => (label.kind === 'errors' ? [{ ...label, system: label.systems[0]! }] : [])),
  ];
}

function mistakesOf(counts: Count[]): Mistakes {
  const { system, judge } = counts[0]!;
  const errors = counts.flatMap((count) => count.errors ?? []);
  const isKnown = errors.length === counts.length;
  return {
    system,
    judge,
    count: counts.length,
    leaks: counts.filter(({ leak }) => leak).length,
    errors: isKnown ? sum(errors) : null,
    withError: isKnown ? rateOf(errors.map(Math.sign)) : null,
  };
}

function systemSummary({ items }: Run, system: string): SystemSummary {
  const outputs = items.map((item) => item.outputs[system]!);
  const isChecked = outputs.some(({ withheld }) => withheld !== undefined);
  return {
    system,
    words: mean(outputs.map(wordsIn)),
    empty: outputs.filter(({ text }) => !text).length,
    withheld: isChecked ? sum(outputs.map(({ withheld }) => withheld ?? 0)) : null,
    stoodIn: isChecked ? outputs.filter(({ stoodIn }) => stoodIn).length : null,
  };
}

/** Paired tests between two systems, each on the moments where both have a value. */
function compare(
  pair: Pair,
  run: Run,
  counts: Count[],
  verdicts: Verdict[],
  measurements: Measurement[],
): Comparison[] {
  function tested(
    measure: string,
    test: Comparison['test'],
    valuesOf: (system: string) => Iterable<[unknown, number]>,
  ): Comparison[] {
    const others = new Map(valuesOf(pair[1]));
    const both = [...valuesOf(pair[0])].flatMap(([key, one]) =>
      others.has(key) ? [[one, others.get(key)!] as const] : [],
    );
    if (both.length === 0) return [];
    const p =
      test === 'McNemar'
        ? mcnemar(both.map(([one, other]) => [one > 0.5, other > 0.5]))
        : wilcoxon(both.map(([one, other]) => one - other));
    return [{ pair, measure, test, count: both.length, p }];
  }
  return [
    ...tested('Length', 'Wilcoxon', (system) =>
      run.items.map((item) => wordsIn(item.outputs[system]!)).entries(),
    ),
    ...groupsOf(counts, ({ judge }) => judge).flatMap((group) =>
      (['leak', 'errors'] as const).flatMap((field) =>
        tested(
          `Has ${field === 'leak' ? 'a raw code' : 'an error'}, by ${group[0]!.judge ?? 'the fact check'}`,
          'McNemar',
          (system) =>
            group
              .filter((count) => count.system === system && count[field] !== null)
              .map((count) => [count.item, Number(count[field])]),
        ),
      ),
    ),
    ...CRITERIA.flatMap((criterion) =>
      tested(`Beats the caster for ${criterion}`, 'McNemar', (system) =>
        scoresByMoment(
          verdicts.filter((v) => v.criterion === criterion && v.pair[0] === system && v.pair[1] === CASTER),
        ),
      ),
    ),
    ...measurements.flatMap(({ metric, systems }) =>
      tested(METRIC_NAMES[metric], 'Wilcoxon', (system) => systems[system]?.each.entries() ?? []),
    ),
  ];
}

function judgeSummary(labels: Label[], verdicts: Verdict[]): JudgeSummary {
  const { judge, by } = labels[0]!;
  const twice = verdicts.filter((verdict) => verdict.judge === judge && verdict.scores.length === 2);
  const consistency =
    twice.length > 0 ? mean(twice.map(({ scores }) => Number(scores[0] === scores[1]))) : null;
  return { judge, by, moments: new Set(labels.map(({ item }) => item)).size, consistency };
}

export function summarise(run: Run, labels: Label[], measurements: Measurement[]): Summary {
  const verdicts = verdictsOf(run, labels);
  const counts = countsOf(run, labels);
  return {
    systems: run.systems.map((system) => systemSummary(run, system)),
    mistakes: groupsOf(counts, ({ judge, system }) => [judge, system]).map(mistakesOf),
    measurements,
    judges: groupsOf(labels, ({ judge }) => judge).map((own) => judgeSummary(own, verdicts)),
    preferences: preferencesOf(verdicts),
    agreements: agreementsOf(verdicts),
    comparisons: allPairs(run.systems.filter((system) => system !== CASTER)).flatMap((pair) =>
      compare(pair, run, counts, verdicts, measurements),
    ),
  };
}
