import { LoaderCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import { i18n } from '#i18n';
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

export function FinderView({ finding }: { finding: Finding }): ReactNode {
  const viewing = useViewing();
  const { reason, busy, problem, offers, neighbour, half, description } = finding;
  const { what, next } = finderWords(finding);
  // A game that is on its way needs nothing of the viewer.
  const needsHelp = reason !== 'fetching' || busy === null || busy === 'files';
  return (
    <div className="finder" data-testid="finder">
      <section className="sheet">
        <header>
          <div role="status">
            <h2>{what}</h2>
            <p>
              {busy && <LoaderCircle size={14} className="spinning" />}
              {next}
            </p>
          </div>
          {reason === 'wrong' && (
            <button className="button" autoFocus onClick={viewing.rest}>
              {i18n.t('panel.finder.close')}
            </button>
          )}
        </header>
        {neighbour && (
          <button className="button" onClick={() => void viewing.find({ ...neighbour, kind: 'game' })}>
            {neighbour.listing
              ? i18n.t('panel.finder.offers.sameNumber', [neighbour.listing.number])
              : i18n.t('panel.finder.offers.same')}
          </button>
        )}
        {offers && <OfferList offers={offers} isSettled={!busy && !problem} />}
        {problem && <ProblemNotice {...problem} />}
      </section>
      {description && <FrameAlone finding={finding} />}
      {needsHelp && (
        <section className="sheet">
          <SearchBox />
          <FileChoice half={half} />
        </section>
      )}
      {needsHelp && !description && reason !== 'wrong' && <FrameAlone finding={finding} />}
      <p className="footnote">
        {i18n.t('panel.finder.credit')} <WikiLink />.
      </p>
    </div>
  );
}
