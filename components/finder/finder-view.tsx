import { LoaderCircle } from 'lucide-react';
import { useState, type DragEvent, type ReactNode } from 'react';
import { i18n } from '#i18n';
import { chooseFiles } from '../../lib/panel/choose-game';
import { closeFinder, type Finder } from '../../lib/panel/finder-state';
import { finderTitle } from '../../lib/panel/notices';
import { WikiLink } from '../panel/wiki-link';
import { FileChoice } from './file-choice';
import { FrameAlone } from './frame-alone';
import { OfferList } from './offer-list';
import { ProblemNotice } from './problem-notice';
import { SearchBox } from './search-box';
import './finder.css';

export function FinderView({ finder }: { finder: Finder }): ReactNode {
  const { view, busy, problem, offers } = finder;
  const reason = finder.reason === 'no-data' ? 'noData' : finder.reason;
  const [isTarget, setTarget] = useState(false);
  // A game that is on its way needs nothing of the viewer.
  const needsHelp = reason !== 'fetching' || problem !== null;

  function drop(event: DragEvent): void {
    event.preventDefault();
    setTarget(false);
    const files = [...event.dataTransfer.files];
    if (files.length > 0) void chooseFiles(view, files);
  }

  return (
    <div
      className={isTarget ? 'finder target' : 'finder'}
      data-testid="finder"
      onDragOver={(event) => (event.preventDefault(), setTarget(true))}
      onDragLeave={() => setTarget(false)}
      onDrop={drop}
    >
      <section className="sheet">
        <header>
          <div role="status">
            <h2>{finderTitle(finder)}</h2>
            <p>
              {busy && <LoaderCircle size={14} className="spinning" />}
              {busy ? i18n.t(`panel.finder.busy.${busy}`) : i18n.t(`panel.finder.about.${reason}`)}
            </p>
          </div>
          {reason === 'wrong' && (
            <button className="button" autoFocus onClick={() => closeFinder(view.videoId)}>
              {i18n.t('panel.finder.close')}
            </button>
          )}
        </header>
        {offers && <OfferList view={view} offers={offers} isSettled={!busy && !problem} />}
        {problem && <ProblemNotice {...problem} />}
      </section>
      {finder.description && <FrameAlone finder={finder} />}
      {needsHelp && (
        <section className="sheet">
          <SearchBox view={view} />
          <FileChoice view={view} />
        </section>
      )}
      {needsHelp && !finder.description && reason !== 'wrong' && <FrameAlone finder={finder} />}
      <p className="footnote">
        {i18n.t('panel.finder.credit')} <WikiLink />.
      </p>
    </div>
  );
}
