import { ExternalLink } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../lib/language/words';
import { FEATURED_LINK } from '../featured';

type Kind = 'ready' | 'unknown' | 'broken' | 'no-video' | 'unreachable';

export function EmptyState({ kind }: { kind: Kind }): ReactNode {
  const key = kind === 'no-video' ? 'noVideo' : kind;
  return (
    <section className="sheet message" data-testid="empty" role="status">
      <h2>{t(`panel.empty.${key}.what`)}</h2>
      <p>{t(`panel.empty.${key}.next`)}</p>
      {kind !== 'ready' && kind !== 'unknown' && (
        <a className="button" href={FEATURED_LINK} target="_blank" rel="noreferrer">
          {t('panel.empty.featured')}
          <ExternalLink size={13} />
        </a>
      )}
    </section>
  );
}
