import { i18n } from '#i18n';
import type { Player } from '../../lib/match/game';
import { KEYSTONES, SPELLS } from '../../lib/match/names/loadout';
import { traitsOf } from '../../lib/match/names/traits';
import type { Patch } from '../../lib/match/patch';
import { itemNote } from '../../lib/panel/item-notes';
import { abilitiesOf } from '../../lib/take/abilities';

export function aboutChampion({ champion, keystone, spells = [] }: Player, patch: Patch): string {
  const known = traitsOf(champion, patch);
  const ultimate = abilitiesOf(champion, patch).at(-1);
  const lines = [
    known &&
      `${i18n.t(`panel.champion.class.${known.class}`)}, ${i18n.t(`panel.champion.range.${known.range}`)}`,
    known?.traits.map((trait) => i18n.t(`panel.champion.trait.${trait}`)).join(' '),
    ultimate && i18n.t('panel.champion.ultimate', [ultimate]),
    [KEYSTONES[keystone ?? 0], ...spells.map((spell) => SPELLS[spell])].filter(Boolean).join(' · '),
  ];
  return lines.filter(Boolean).join('\n');
}

export const aboutItem = itemNote;
