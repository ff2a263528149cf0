/** @jsxRuntime automatic */
import type { ReactElement } from 'react';
import { CRITERIA, DEFINITIONS, type Criterion } from '../criteria';
import type { Choice } from '../labels';
import type { Pair } from '../pairs';
import { MomentHeading, renderPage } from '../report/page';
import type { Item } from '../run-file';

const STYLE = `
main { max-width: 940px; padding-top: 24px; gap: 12px; }
header, footer { display: flex; align-items: center; justify-content: space-between; gap: 16px; }
progress { width: 100%; height: 4px; appearance: none; border: 0; background: var(--line); }
progress::-webkit-progress-bar { background: var(--line); }
progress::-webkit-progress-value { background: var(--accent); }
progress::-moz-progress-bar { background: var(--accent); }
.moment img { flex-basis: 100%; }
.sides { gap: 12px; font-size: 16px; }
.sides .card { gap: 4px; }
.question { display: flex; flex-wrap: wrap; gap: 8px; align-items: center; }
.question > div { flex: 1 1 360px; padding-right: 16px; }
.question h3 { text-transform: capitalize; }
.question label { display: flex; gap: 6px; align-items: center; padding: 8px 14px; border: 1px solid var(--line); border-radius: 6px; font-weight: 600; cursor: pointer; }
.question label:has(:checked) { border-color: var(--accent); background: var(--wash); }
input { accent-color: var(--accent); }
button { margin-left: auto; padding: 10px 20px; border: 0; border-radius: 6px; background: light-dark(#141922, #e6bf66); color: var(--page); font: inherit; font-weight: 650; cursor: pointer; }
`;

const OPTIONS = { first: 'A', tie: 'Equal', second: 'B' };

export type Answers = Partial<Record<Criterion, Choice['choice']>>;

export interface Progress {
  judge: string;
  done: number;
  total: number;
}

export interface Question {
  /** Counted from 1. */
  number: number;
  item: Item;
  image: string | null;
  texts: Pair;
  answers: Answers;
}

const Heading = ({ judge, done, total }: Progress): ReactElement => (
  <>
    <header>
      <span className="label brand">Sidecaster · blind judging</span>
      <span className="label">
        {judge} · {done} of {total} saved
      </span>
    </header>
    <progress value={done} max={total} aria-label="Pairs saved" />
  </>
);

/** It is given no system's name, so it cannot give one away. */
export function questionPage({ number, item, image, texts, answers }: Question, progress: Progress): string {
  return renderPage(
    `Pair ${number} of ${progress.total}`,
    <>
      <Heading {...progress} />
      <div className="card">
        <MomentHeading item={item} image={image} open />
      </div>
      <div className="sides">
        {texts.map((text, side) => (
          <div className="card" key={side}>
            <span className="label brand">Commentary {'AB'[side]}</span>
            <p>{text || '(no text)'}</p>
          </div>
        ))}
      </div>
      <form className="card" method="post" action={`?pair=${number}`}>
        {CRITERIA.map((criterion) => (
          <div className="question" key={criterion} role="radiogroup" aria-label={criterion}>
            <div>
              <h3>{criterion}</h3>
              <p className="note">{DEFINITIONS[criterion]}</p>
            </div>
            {Object.entries(OPTIONS).map(([value, label]) => (
              <label key={value}>
                <input
                  type="radio"
                  name={criterion}
                  value={value}
                  defaultChecked={answers[criterion] === value}
                  required
                />
                {label}
              </label>
            ))}
          </div>
        ))}
        <footer>
          {number > 1 && <a href={`?pair=${number - 1}`}>Back</a>}
          <button>Save and go on</button>
        </footer>
      </form>
    </>,
    STYLE,
  );
}

export function finishedPage(progress: Progress): string {
  return renderPage(
    'All judged',
    <>
      <Heading {...progress} />
      <div className="card">
        <h1>All judged. Thank you.</h1>
        <p>
          Your choices are saved. You can close this page, or <a href={`?pair=${progress.total}`}>go back</a>{' '}
          to change one.
        </p>
      </div>
    </>,
    STYLE,
  );
}
