import { useState, type ReactNode } from 'react';
import { t } from '../../lib/language/words';
import type { Brief } from '../../lib/analysis/brief';
import type { Card } from '../../lib/storage/card';
import { moreOf, storyOf } from '../../lib/story/story';
import { catchUpOf } from '../../lib/story/study';
import { StatementList } from './statement-list';
import './study.css';

const VIEWS = ['more', 'catchUp'] as const;

/** What the card had no room for, and the story so far. */
export function GoFurther({ card, brief }: { card: Card; brief: Brief }): ReactNode {
  const [open, setOpen] = useState<(typeof VIEWS)[number] | null>(null);
  const statements =
    open && (open === 'more' ? moreOf(brief, card.story ?? storyOf(brief)) : catchUpOf(brief));
  return (
    <div className="further" data-testid="further">
      {VIEWS.map((view) => (
        <button
          key={view}
          className="button"
          aria-expanded={open === view}
          onClick={() => setOpen(open === view ? null : view)}
        >
          {t(`panel.further.${view}`)}
        </button>
      ))}
      {statements && (
        <section className="sheet">
          {statements.length > 0 ? (
            <StatementList key={open} statements={statements} card={card} brief={brief} />
          ) : (
            t('panel.further.nothing')
          )}
        </section>
      )}
    </div>
  );
}
