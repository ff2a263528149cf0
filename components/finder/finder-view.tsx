import { LoaderCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../lib/language/words';
import { finderWords } from '../../lib/panel/notices';
import type { Finding } from '../../lib/viewing/state';
import { useViewing } from '../panel/use-viewing';
import { WikiLink } from '../panel/wiki-link';
import { FileChoice } from './file-choice';
import { FrameAlone } from './frame-alone';
import { OfferList } from './offer-list';
import { ProblemNotice } from './problem-notice';
import { SearchBox } from './search-box';
import './finder.css';

/** Beneath a card from the screen it is an aside, with the ways to help folded away. */
export function FinderView({
  finding,
  isBeneathCard,
}: {
  finding: Finding;
  isBeneathCard: boolean;
}): ReactNode {
  const viewing = useViewing();
  const { reason, busy, problem, offers, neighbour, half, description } = finding;
  const { what, next } = finderWords(finding);
  // A game that is on its way needs nothing of the viewer.
  const needsHelp = reason !== 'fetching' || busy === null || busy === 'files';
  const ways = (
    <>
      <SearchBox />
      <FileChoice half={half} />
    </>
  );
  return (
    <div className={isBeneathCard ? 'finder aside' : 'finder'} data-testid="finder">
      <section className="sheet">
        <header>
          <div role="status">
            <h2>{what}</h2>
            <p>
              {busy && <LoaderCircle size={14} className="spinning" />}
              {next}
            </p>
          </div>
          {(reason === 'wrong' || isBeneathCard) && (
            <button className="button" autoFocus={!isBeneathCard} onClick={viewing.rest}>
              {t(isBeneathCard ? 'panel.finder.hide' : 'panel.finder.close')}
            </button>
          )}
        </header>
        {neighbour && (
          <button className="button" onClick={() => void viewing.find({ ...neighbour, kind: 'game' })}>
            {reason === 'refuted'
              ? t('panel.finder.offers.anyway')
              : neighbour.listing
                ? t('panel.finder.offers.sameNumber', { number: neighbour.listing.number })
                : t('panel.finder.offers.same')}
          </button>
        )}
        {offers && <OfferList offers={offers} isSettled={!busy && !problem} />}
        {problem && <ProblemNotice {...problem} />}
        {needsHelp && isBeneathCard && (
          <details open={half !== null}>
            <summary>{t('panel.finder.more')}</summary>
            <div className="problem-step">{ways}</div>
          </details>
        )}
      </section>
      {description && <FrameAlone finding={finding} />}
      {needsHelp && !isBeneathCard && <section className="sheet">{ways}</section>}
      {needsHelp && !isBeneathCard && !description && reason !== 'wrong' && <FrameAlone finding={finding} />}
      <p className="footnote">
        {t('panel.finder.credit')} <WikiLink />.
      </p>
    </div>
  );
}
