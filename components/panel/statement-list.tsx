import type { ReactNode } from 'react';
import { useAudience } from '../../lib/language/audience';
import { t } from '../../lib/language/words';
import type { Brief } from '../../lib/analysis/brief';
import type { Card } from '../../lib/storage/card';
import type { Statement } from '../../lib/story/statement';
import { say } from '../../lib/wording/say';
import { LandingNote, useRewatch } from './rewatch';
import { WithTerms } from './with-terms';

interface ListProps {
  statements: Statement[];
  card: Card;
  brief: Brief;
}

/** One that tells a play by its time is a link to that play. */
export function StatementList({ statements, card, brief }: ListProps): ReactNode {
  const audience = useAudience();
  const { rewatch, landing } = useRewatch(card);
  return (
    <>
      <ul className="statements">
        {statements.map((statement, index) => {
          const text = <WithTerms text={say(statement, brief, audience)} />;
          const event = 'at' in statement && statement.events[0];
          return (
            <li key={index}>
              {event ? (
                <button className="row" title={t('panel.evidence.seek')} onClick={() => rewatch(event)}>
                  <span>{text}</span>
                </button>
              ) : (
                text
              )}
            </li>
          );
        })}
      </ul>
      <LandingNote landing={landing} />
    </>
  );
}
