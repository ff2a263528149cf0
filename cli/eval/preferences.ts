import { CRITERIA, type Criterion } from './criteria';
import type { Choice, Judge, Label } from './labels';
import { allPairs, type Pair } from './pairs';
import type { Run } from './run-file';
import { fleissKappa, mcnemar, mean, rateOf, type Rate } from './statistics';

/** One judge's view of one pair at one moment: 1 for the pair's first system, 0 for its second. */
export interface Verdict extends Judge {
  item: string;
  type: string;
  pair: Pair;
  criterion: Criterion;
  score: number;
  /** One for each order that was shown. */
  scores: number[];
}

export interface Preference extends Rate {
  pair: Pair;
  criterion: Criterion;
  /** Null for all judges, and for all event types. */
  judge: string | null;
  type: string | null;
  /** Against an even split, over the moments that lean one way. */
  p: number;
}

export interface Agreement {
  criterion: Criterion;
  among: 'people' | 'all judges';
  judges: number;
  count: number;
  kappa: number | null;
}

export function groupsOf<Entry>(entries: Entry[], keyOf: (entry: Entry) => unknown): Entry[][] {
  const groups = new Map<string, Entry[]>();
  for (const entry of entries) {
    const key = JSON.stringify(keyOf(entry));
    if (!groups.get(key)?.push(entry)) groups.set(key, [entry]);
  }
  return [...groups.values()];
}

const scoreOf = ({ choice, systems }: Choice, system: string): number =>
  choice === 'tie' ? 0.5 : Number(systems[choice === 'first' ? 0 : 1] === system);

export function verdictsOf({ items, systems }: Run, labels: Label[]): Verdict[] {
  const types = new Map(items.map(({ id, record }) => [id, record.type]));
  const choices = labels.filter((label) => label.kind === 'choice');
  return allPairs(systems).flatMap((pair) =>
    CRITERIA.flatMap((criterion) => {
      const asked = choices.filter(
        (choice) => choice.criterion === criterion && pair.every((system) => choice.systems.includes(system)),
      );
      return groupsOf(asked, ({ judge, item }) => [judge, item]).map((orders) => {
        const { judge, by, item } = orders[0]!;
        const scores = orders.map((choice) => scoreOf(choice, pair[0]));
        return { judge, by, item, type: types.get(item)!, pair, criterion, scores, score: mean(scores) };
      });
    }),
  );
}

/** Judges of one moment are not independent, so each moment counts once, as their mean. */
export const scoresByMoment = (verdicts: Verdict[]): Map<string, number> =>
  new Map(
    groupsOf(verdicts, ({ item }) => item).map((group) => [
      group[0]!.item,
      mean(group.map(({ score }) => score)),
    ]),
  );

export function preferencesOf(verdicts: Verdict[]): Preference[] {
  const split = (by?: 'judge' | 'type'): Preference[] =>
    groupsOf(verdicts, (verdict) => [verdict.pair, verdict.criterion, by && verdict[by]]).map((group) => {
      const { pair, criterion, judge, type } = group[0]!;
      const scores = [...scoresByMoment(group).values()];
      const p = mcnemar(scores.map((score) => [score > 0.5, score < 0.5]));
      return {
        pair,
        criterion,
        judge: by === 'judge' ? judge : null,
        type: by === 'type' ? type : null,
        ...rateOf(scores),
        p,
      };
    });
  return [...split(), ...split('judge'), ...split('type')];
}

/** Over the pairs that every judge saw, in three categories: one, the other, or neither. */
export function agreementsOf(verdicts: Verdict[]): Agreement[] {
  const people = verdicts.filter(({ by }) => by === 'person');
  const panels: [Agreement['among'], Verdict[]][] = [['people', people]];
  if (people.length < verdicts.length) panels.push(['all judges', verdicts]);
  return panels.flatMap(([among, panel]) =>
    groupsOf(panel, ({ criterion }) => criterion).flatMap((group) => {
      const judges = new Set(group.map(({ judge }) => judge)).size;
      const rows = groupsOf(group, ({ item, pair }) => [item, pair])
        .filter((views) => views.length === judges)
        .map((views) =>
          [-1, 0, 1].map((lean) => views.filter(({ score }) => Math.sign(score - 0.5) === lean).length),
        );
      if (judges < 2 || rows.length === 0) return [];
      return [
        { criterion: group[0]!.criterion, among, judges, count: rows.length, kappa: fleissKappa(rows) },
      ];
    }),
  );
}
