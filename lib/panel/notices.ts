import { t } from '../language/words';
import type { Card } from '../storage/card';
import type { Notice } from '../viewing/shown';
import type { Finding } from '../viewing/state';

const CAUSES = {
  unseen: 'noFrame',
  'no-clock': 'noClock',
  'low-quality': 'lowQuality',
  unclear: 'unclear',
  break: 'break',
} as const;

const REASONS = {
  unknown: 'unknown',
  'not-pro': 'notPro',
  unsure: 'unsure',
  refuted: 'refuted',
  wrong: 'wrong',
  fetching: 'fetching',
  'no-data': 'noData',
} as const;

interface Words {
  what: string;
  next: string;
}

/** Why a click has no card, and what to do next. */
export function noticeWords(notice: Notice): Words {
  const key = notice.kind === 'no-clock' ? CAUSES[notice.cause] : notice.kind;
  return { what: t(`panel.notice.${key}.what`), next: t(`panel.notice.${key}.next`) };
}

/** Why a card is not simply of the moment on screen. */
export function caveatOf({ replay, screen, isBounded }: Card): string | null {
  if (isBounded) return t('panel.card.bounded');
  return replay && t(screen ? 'panel.screen.replay' : `panel.card.replay.${replay}`);
}

export const finderWords = ({ reason, busy }: Finding): Words => ({
  what: t(`panel.finder.reason.${REASONS[reason]}`),
  next: busy ? t(`panel.finder.busy.${busy}`) : t(`panel.finder.about.${REASONS[reason]}`),
});
