/** @jsxRuntime automatic */
import type { ReactElement, ReactNode } from 'react';
import type { ErrorCount } from '../labels';
import type { Item, Output } from '../run-file';
import { MomentHeading } from './page';

/** The text, with the sentences that fail the fact check marked. */
function marked({ text, faults }: Output): ReactNode[] {
  let rest = text;
  const parts = faults.flatMap(({ sentence }, index) => {
    const at = rest.indexOf(sentence);
    if (at < 0) return [];
    const before = rest.slice(0, at);
    rest = rest.slice(at + sentence.length);
    return [before, <mark key={index}>{sentence}</mark>];
  });
  return [...parts, rest];
}

function remarksOn({ text, faults, withheld, stoodIn, sawFrame }: Output, counts: ErrorCount[]): string[] {
  const remarks = [
    !text && 'No answer',
    faults.length > 0 && `Fact check: ${faults.map(({ fault }) => fault).join(', ')}`,
    withheld && `${withheld} withheld`,
    stoodIn && 'No take was shown',
    sawFrame === false && 'The image was not seen',
    ...counts.map(
      ({ judge, errors, note }) => errors && `${errors} wrong, by ${judge}${note && `: ${note}`}`,
    ),
  ];
  return remarks.filter((remark) => typeof remark === 'string');
}

interface ExampleProps {
  item: Item;
  systems: string[];
  image: string | null;
  counts: ErrorCount[];
}

export function Example({ item, systems, image, counts }: ExampleProps): ReactElement {
  return (
    <article className="card" id={item.id}>
      <MomentHeading item={item} image={image} />
      <div className="sides">
        {systems.map((system) => {
          const output = item.outputs[system]!;
          const own = counts.filter((count) => count.systems[0] === system);
          return (
            <div className="side" key={system}>
              <span className="label brand">{system}</span>
              <p>{marked(output)}</p>
              <p className="note">{remarksOn(output, own).join(' · ')}</p>
            </div>
          );
        })}
      </div>
      <code>{item.id}</code>
    </article>
  );
}
