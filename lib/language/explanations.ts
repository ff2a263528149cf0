// The tooltips of champions and items, in Riot's words where they can be had.
import * as z from 'zod/mini';
import type { Player } from '../match/game';
import { KEYSTONES, SPELLS } from '../match/names/loadout';
import { traitsOf } from '../match/names/traits';
import type { Patch } from '../match/patch';
import { abilitiesOf } from '../take/abilities';
import { fetchData } from './data-dragon';
import { abilitiesIn } from './local-names';
import { currentLanguage, t } from './words';

const text = z.catch(z.string(), '');
const itemsSchema = z.object({
  data: z.record(z.string(), z.object({ plaintext: text, description: text })),
});
const spellsSchema = z.object({ data: z.record(z.string(), z.object({ key: z.string(), name: text })) });
const runesSchema = z.array(
  z.object({ slots: z.array(z.object({ runes: z.array(z.object({ id: z.number(), name: text })) })) }),
);

/** A parsed document runs no script and fetches nothing. */
const textOf = (html: string): string =>
  new DOMParser()
    .parseFromString(html.replace(/(?:<(?:br|li)\/?>\s*)+/g, '\n'), 'text/html')
    .body.textContent.trim();

/** What an item does on a patch. Null when that cannot be had. */
export async function aboutItem(id: number, patch: Patch): Promise<string | null> {
  const file = await fetchData(patch, currentLanguage().code, 'item').catch(() => null);
  const item = z.safeParse(itemsSchema, file).data?.data[id];
  return item ? [item.plaintext, textOf(item.description)].filter(Boolean).join('\n') : null;
}

/** The names of a player's ultimate, keystone and summoner spells, by their English ones. */
async function loadoutIn(code: string, patch: Patch, player: Player): Promise<Record<string, string>> {
  const [abilities, spells, trees] = await Promise.all([
    abilitiesIn(code, patch, player),
    fetchData(patch, code, 'summoner').then((file) => Object.values(z.parse(spellsSchema, file).data)),
    player.keystone ? fetchData(patch, code, 'runesReforged').then((file) => z.parse(runesSchema, file)) : [],
  ]);
  const keystones = trees.flatMap(({ slots }) => slots[0]?.runes ?? []);
  return Object.fromEntries([
    ...Object.entries(abilities),
    ...spells.map(({ key, name }) => [SPELLS[Number(key)], name]),
    ...keystones.map(({ id, name }) => [KEYSTONES[id], name]),
  ]);
}

export async function aboutChampion(player: Player, patch: Patch): Promise<string> {
  const { champion, keystone, spells = [] } = player;
  const { code } = currentLanguage();
  const names = code === 'en' ? null : await loadoutIn(code, patch, player).catch(() => null);
  const local = (english: string | undefined): string | undefined => english && (names?.[english] || english);
  const known = traitsOf(champion, patch);
  const ultimate = local(abilitiesOf(champion, patch).at(-1));
  const loadout = [KEYSTONES[keystone ?? 0], ...spells.map((spell) => SPELLS[spell])];
  const lines = [
    known && `${t(`panel.champion.class.${known.class}`)}, ${t(`panel.champion.range.${known.range}`)}`,
    known?.traits.map((trait) => t(`panel.champion.trait.${trait}`)).join(' '),
    ultimate && t('panel.champion.ultimate', { name: ultimate }),
    loadout.map(local).filter(Boolean).join(' · '),
  ];
  return lines.filter(Boolean).join('\n');
}
