import { ExternalLink } from 'lucide-react';
import type { ReactNode } from 'react';
import { i18n } from '#i18n';
import { FEATURED_LINK } from '../featured';

type Kind = 'ready' | 'unknown' | 'broken' | 'no-video' | 'unreachable';

export function EmptyState({ kind }: { kind: Kind }): ReactNode {
  const key = kind === 'no-video' ? 'noVideo' : kind;
  return (
    <section className="sheet message" data-testid="empty" role="status">
      <h2>{i18n.t(`panel.empty.${key}.what`)}</h2>
      <p>{i18n.t(`panel.empty.${key}.next`)}</p>
      {kind !== 'ready' && kind !== 'unknown' && (
        <a className="button" href={FEATURED_LINK} target="_blank" rel="noreferrer">
          {i18n.t('panel.empty.featured')}
          <ExternalLink size={13} />
        </a>
      )}
    </section>
  );
}
