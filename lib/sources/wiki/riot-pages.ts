import { isGameId } from '../../match/game-id';
import { pairDocuments, type RiotDocuments } from '../../match/riot/documents';
import type { AskWiki } from './client';
import { readPages } from './pages';
import { WikiError } from './wiki-error';

/** A game's Riot files, by its id alone. Both versions are asked for at once, which spares a Cargo query. */
export async function fetchDocuments(ask: AskWiki, gameId: string): Promise<RiotDocuments> {
  if (!isGameId(gameId)) throw new WikiError('no-data');
  const titles = ['V5', 'V4'].map((version) => [
    `${version} data:${gameId}`,
    `${version} data:${gameId}/Timeline`,
  ]);
  const texts = await readPages(ask, titles.flat());
  const pairs = titles.map((pair) => pair.map((title) => texts.get(title) ?? null));
  const whole = pairs.find((pair): pair is string[] => !pair.includes(null));
  if (!whole) throw new WikiError(pairs.some(([match]) => match !== null) ? 'no-timeline' : 'not-uploaded');
  try {
    return pairDocuments(whole.map((text) => JSON.parse(text)));
  } catch (cause) {
    throw new WikiError('damaged', 0, { cause });
  }
}
