// Riot's own names in the viewer's language. Whatever cannot be fetched keeps its English one.
import * as z from 'zod/mini';
import type { Lineup, Player } from '../match/game';
import { championById } from '../match/names/champions';
import { readChampions, readItems } from '../match/names/data-dragon';
import { itemAt } from '../match/names/items';
import { tidyName } from '../match/names/tidy';
import type { Patch } from '../match/patch';
import { abilitiesOf } from '../take/abilities';
import { fetchData } from './data-dragon';
import { currentLanguage, useLanguage } from './words';

type Names = Record<string, string>;

const named = z.object({ name: z.string() });
const kitSchema = z.object({
  data: z.record(z.string(), z.object({ passive: named, spells: z.array(named) })),
});

const nothing = (): Names => ({});

async function championsIn(code: string, patch: Patch): Promise<Names> {
  const champions = Object.entries(readChampions(await fetchData(patch, code, 'champion')));
  return Object.fromEntries(
    champions.map(([key, [name, id = name]]) => [championById(Number(key))?.name ?? id, name]),
  );
}

async function itemsIn(code: string, patch: Patch): Promise<Names> {
  const items = Object.entries(readItems(await fetchData(patch, code, 'item')));
  return Object.fromEntries(items.map(([id, { name }]) => [id, name]));
}

/** By English name. Empty where the patch's kit is not known. */
export async function abilitiesIn(code: string, patch: Patch, player: Player): Promise<Names> {
  const english = abilitiesOf(player.champion, patch);
  if (english.length === 0 || !player.championIcon) return {};
  const file = await fetchData(patch, code, `champion/${encodeURIComponent(player.championIcon)}`);
  const [kit] = Object.values(z.parse(kitSchema, file).data);
  const abilities = [kit!.passive, ...kit!.spells].slice(0, english.length);
  return Object.fromEntries(abilities.map(({ name }, slot) => [english[slot], tidyName(name, 60)]));
}

/** Adds a patch's champions and items to the page's language. */
export async function learnNames(patch: Patch): Promise<void> {
  const { code, items: known } = currentLanguage();
  if (known?.[patch]) return;
  const [champions, items] = await Promise.all([
    championsIn(code, patch).catch(nothing),
    itemsIn(code, patch).catch(() => null),
  ]);
  const now = currentLanguage();
  if (now.code !== code) return;
  useLanguage.setState({
    champions: { ...now.champions, ...champions },
    items: { ...now.items, ...(items && { [patch]: items }) },
  });
}

/** What a game's champions, abilities and items are called, by English name, for a model to translate with. */
export async function namesForTake(lineup: Lineup, code: string): Promise<Names> {
  const { patch, players } = lineup;
  const [items, ...others] = await Promise.all(
    [
      itemsIn(code, patch),
      championsIn(code, patch),
      ...players.map((player) => abilitiesIn(code, patch, player)),
    ].map((names) => names.catch(nothing)),
  );
  const itemsByName = Object.entries(items!).flatMap(([id, name]) => {
    const item = itemAt(lineup, Number(id));
    return item ? [[item.name, name]] : [];
  });
  return Object.assign(Object.fromEntries(itemsByName), ...others);
}
