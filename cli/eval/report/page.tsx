/** @jsxRuntime automatic */
import type { ReactElement, ReactNode } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { clockOf } from '../../../lib/match/clock';
import type { Item } from '../run-file';
import { STYLE } from './style';

const POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; form-action 'self'";

/** A whole page that loads nothing and runs no script. React keeps text from files and models as text. */
export function renderPage(title: string, content: ReactNode, moreStyle = ''): string {
  return `<!doctype html>${renderToStaticMarkup(
    <html lang="en">
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta httpEquiv="Content-Security-Policy" content={POLICY} />
        <title>{title}</title>
        <style dangerouslySetInnerHTML={{ __html: STYLE + moreStyle }} />
      </head>
      <body>
        <main>{content}</main>
      </body>
    </html>,
  )}`;
}

interface MomentProps {
  item: Item;
  image: string | null;
  open?: boolean;
}

export function MomentHeading({ item, image, open }: MomentProps): ReactElement {
  return (
    <div className="moment">
      {image && <img src={image} alt="The broadcast at this moment" />}
      <div>
        <h3>
          {clockOf(item.record)} · {item.record.type}
        </h3>
        <code>{item.linearized}</code>
        {item.facts.length > 0 && (
          <details open={open}>
            <summary>The game at that moment</summary>
            <ul className="facts">
              {item.facts.map((fact, index) => (
                <li key={index}>{fact}</li>
              ))}
            </ul>
          </details>
        )}
      </div>
    </div>
  );
}
