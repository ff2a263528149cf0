import { Eye, LoaderCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../lib/language/words';
import { useSettings } from '../../lib/storage/settings-store';
import { maySee } from '../../lib/viewing/describe-frame';
import type { Finding } from '../../lib/viewing/state';
import { ModelFailure } from '../local-model/model-failure';
import { openSettings } from '../panel/open-settings';
import { useViewing, useViewingState } from '../panel/use-viewing';

/** The last resort: a model's unchecked look at the frame, or what it would take to get one. */
export function FrameAlone({ finding: { click, description } }: { finding: Finding }): ReactNode {
  const viewing = useViewing();
  const settings = useSettings((state) => state.settings);
  const isReached = useViewingState(({ time }) => time + 1 >= click.time);
  if (!click.frame || !isReached) return null;

  const action = maySee(settings) ? (
    <button className="button" onClick={() => void viewing.describeFrame()}>
      <Eye size={13} />
      {t('panel.finder.frame.describe')}
    </button>
  ) : (
    <button className="button" onClick={() => void openSettings()}>
      {t('panel.finder.frame.settings')}
    </button>
  );
  if (!description || description.status === 'blind') {
    return (
      <div className="source-line footnote" data-testid="frame-offer">
        <p>
          {description
            ? t('panel.finder.frame.blind', { model: description.author })
            : !maySee(settings) && t('panel.finder.frame.needsModel')}
        </p>
        {action}
      </div>
    );
  }

  const { status, sentences, author } = description;
  return (
    <article className="sheet card" data-testid="frame-alone" data-status={status}>
      <header>
        <h2 className="label">
          {t('panel.finder.frame.label')}
          <span className="badge">{t('panel.finder.frame.unchecked')}</span>
        </h2>
        {status === 'writing' && <LoaderCircle size={14} className="spinning" />}
      </header>
      <p
        className="commentary"
        aria-live="polite"
        lang={sentences.length > 0 ? settings.language : undefined}
      >
        {sentences.join(' ') || (status === 'done' && t('panel.finder.frame.nothing'))}
      </p>
      {status === 'failed' && (
        <ModelFailure error={description.error} onOpenSettings={() => void openSettings()} />
      )}
      {status === 'failed' && action}
      <figure>
        <img src={click.frame} alt={t('panel.card.frame')} />
        <figcaption>{t('panel.finder.frame.warning', { model: author })}</figcaption>
      </figure>
    </article>
  );
}
