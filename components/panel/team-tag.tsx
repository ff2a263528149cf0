import type { ReactNode } from 'react';
import { t } from '../../lib/language/words';
import type { Side } from '../../lib/match/events';

/** A side's colour never appears without its team's tag. */
export function TeamTag({ side, tags }: { side: Side; tags: Record<Side, string> }): ReactNode {
  return (
    <b className={`tag ${side}`} title={t(`panel.side.${side}`)}>
      {tags[side]}
    </b>
  );
}
