/** @jsxRuntime automatic */
import { Fragment, type ReactElement, type ReactNode } from 'react';
import type { Label } from '../labels';
import { METRIC_NAMES } from '../options';
import { groupsOf } from '../preferences';
import { CASTER, type Run } from '../run-file';
import type { Summary } from '../summary';
import { SYSTEMS } from '../systems';
import { rateChart } from './charts';
import { Example } from './examples';
import { renderPage } from './page';
import { agreementTable, judgesTable, mistakesTable, preferencesTable, systemsTable } from './tables';
import { testsTable, typesTable, versus, type Table } from './tables';

function Figures({ table: [heading, ...rows] }: { table: Table }): ReactNode {
  const classOf = (column: number): string | undefined =>
    column > 0 && rows.every((row) => /^[-–<\d]/.test(String(row[column]))) ? 'figure' : undefined;
  return (
    rows.length > 0 && (
      <div className="wide">
        <table>
          <thead>
            <tr>
              {heading!.map((cell, column) => (
                <th key={column} className={`label ${classOf(column) ?? ''}`}>
                  {cell}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row, index) => (
              <tr key={index}>
                {row.map((cell, column) => (
                  <td key={column} className={classOf(column)}>
                    {cell}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    )
  );
}

const Folded = ({ title, table }: { title: string; table: Table }): ReactElement => (
  <details>
    <summary>{title}</summary>
    <Figures table={table} />
  </details>
);

/** The chart's labels went in as text nodes, so its markup is safe. */
const Chart = ({ svg }: { svg: string }): ReactElement => (
  <div className="wide" dangerouslySetInnerHTML={{ __html: svg }} />
);

const Terms = ({ terms }: { terms: [string, string][] }): ReactElement => (
  <dl>
    {terms.map(([term, meaning]) => (
      <Fragment key={term}>
        <dt>{term}</dt>
        <dd>{meaning}</dd>
      </Fragment>
    ))}
  </dl>
);

const Section = ({
  title,
  note,
  children,
}: {
  title: string;
  note: string;
  children: ReactNode;
}): ReactElement => (
  <>
    <h2>{title}</h2>
    <p className="note">{note}</p>
    {children}
  </>
);

function Mistakes({ summary }: { summary: Summary }): ReactElement {
  const rows = summary.mistakes.flatMap(({ system, judge, withError }) =>
    withError
      ? [{ ...withError, label: system, group: `With an error, by ${judge ?? 'the fact check'}` }]
      : [],
  );
  return (
    <Section
      title="Errors"
      note="The fact check is our own, and the checked systems and the narrator pass it by design, so only a judge's count can tell against them. It finds one fault a sentence, and a raw code hides any other."
    >
      <div className="card">
        {rows.length > 0 && <Chart svg={rateChart(rows)} />}
        <Figures table={mistakesTable(summary)} />
      </div>
    </Section>
  );
}

function Preferences({ summary }: { summary: Summary }): ReactElement {
  const pooled = summary.preferences.filter(({ judge }) => judge === null);
  const overall = pooled.filter(({ type }) => type === null);
  const byType = groupsOf(
    pooled.filter(({ type }) => type !== null),
    ({ pair }) => pair,
  );
  return (
    <Section
      title="Preferences"
      note="How often the first system was preferred, judged blind, with a 95% interval. A tie counts half, and 50% is parity."
    >
      <div className="card">
        <Chart
          svg={rateChart(
            overall.map((row) => ({ ...row, label: versus(row.pair), group: row.criterion })),
            { parity: true },
          )}
        />
        <Folded title="The figures, by judge" table={preferencesTable(summary)} />
        {byType.map((rows) => (
          <details key={versus(rows[0]!.pair)}>
            <summary>By event type: {versus(rows[0]!.pair)}</summary>
            <Chart
              svg={rateChart(
                rows.map((row) => ({ ...row, label: row.type!, group: row.criterion })),
                { parity: true },
              )}
            />
            <Figures table={typesTable(rows)} />
          </details>
        ))}
      </div>
      <div className="card">
        <Figures table={judgesTable(summary)} />
        <Figures table={agreementTable(summary)} />
      </div>
    </Section>
  );
}

const aboutOf = (system: string, { about }: Run): string =>
  about?.[system] ??
  SYSTEMS.get(system)?.about ??
  (system === CASTER ? "The caster's words" : 'Given with the examples');

/** `images` has a data URL, or null, for each item. */
export function renderReport(run: Run, summary: Summary, labels: Label[], images: (string | null)[]): string {
  const { items, systems, model, seed } = run;
  const counts = labels.filter((label) => label.kind === 'errors');
  const title = `Commentary on ${items.length} moments${run.tournament ? ` of ${run.tournament}` : ''}`;
  return renderPage(
    title,
    <>
      <header>
        <p className="label brand">Sidecaster evaluation</p>
        <h1>{title}</h1>
        <p className="note">
          {model ?? 'No model'} · seed {seed} · {images.filter(Boolean).length} with an image · not comparable
          with the paper&apos;s Table 3, whose data is unpublished
        </p>
      </header>
      <div className="card">
        <Figures table={systemsTable(summary)} />
        <Terms
          terms={[
            ...systems.map((system): [string, string] => [system, aboutOf(system, run)]),
            ...summary.measurements.map(({ metric, method }): [string, string] => [
              METRIC_NAMES[metric],
              method,
            ]),
          ]}
        />
      </div>
      {summary.preferences.length > 0 && <Preferences summary={summary} />}
      <Mistakes summary={summary} />
      {summary.comparisons.length > 0 && (
        <Section
          title="Significance"
          note="Paired and two-sided, with no correction for the number of tests."
        >
          <div className="card">
            <Folded
              title={`${summary.comparisons.length} tests between systems`}
              table={testsTable(summary)}
            />
          </div>
        </Section>
      )}
      <Section title="Side by side" note="In random order. A marked sentence fails the fact check.">
        {items.map((item, index) => (
          <Example
            key={item.id}
            item={item}
            systems={systems}
            image={images[index] ?? null}
            counts={counts.filter((count) => count.item === item.id)}
          />
        ))}
      </Section>
    </>,
  );
}
