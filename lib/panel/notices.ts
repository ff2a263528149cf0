import { i18n } from '#i18n';
import type { Finder } from './finder-state';
import type { Hitch } from './store';

const CAUSES = {
  unseen: 'noFrame',
  'no-clock': 'noClock',
  'low-quality': 'lowQuality',
  unclear: 'unclear',
  break: 'break',
} as const;

/** Why a click has no card, and what to do next. */
export function hitchWords(hitch: Hitch): { what: string; next: string } {
  const key = hitch.kind === 'no-clock' ? CAUSES[hitch.cause] : hitch.kind;
  return { what: i18n.t(`panel.hitch.${key}.what`), next: i18n.t(`panel.hitch.${key}.next`) };
}

export const finderTitle = ({ reason }: Finder): string =>
  i18n.t(`panel.finder.reason.${reason === 'no-data' ? 'noData' : reason}`);
