import * as z from 'zod/mini';
import { isGameId } from '../../match/game-id';
import { pairDocuments, type RiotDocuments } from '../../match/riot/documents';
import type { AskWiki } from './client';
import { WikiError } from './wiki-error';

const replySchema = z.object({
  query: z.object({
    normalized: z.optional(z.array(z.object({ from: z.string(), to: z.string() }))),
    pages: z.array(
      z.object({
        title: z.string(),
        missing: z.optional(z.boolean()),
        revisions: z.optional(
          z.array(z.object({ slots: z.object({ main: z.object({ content: z.string() }) }) })),
        ),
      }),
    ),
  }),
});

/** Each page's text in the order asked, or null for one that does not exist. */
async function readPages(ask: AskWiki, titles: string[]): Promise<(string | null)[]> {
  const reply = await ask('pages', {
    ...{ action: 'query', prop: 'revisions', rvprop: 'content', rvslots: 'main', formatversion: '2' },
    titles: titles.join('|'),
  });
  const query = z.safeParse(replySchema, reply).data?.query;
  if (!query) throw new WikiError('failed');
  const texts: (string | null)[] = [];
  for (const title of titles) {
    const normal = query.normalized?.find(({ from }) => from === title)?.to ?? title;
    const page = query.pages.find((candidate) => candidate.title === normal);
    const text = page?.missing ? null : page?.revisions?.[0]?.slots.main.content;
    // The wiki leaves out a page that would make its reply too large.
    if (text === undefined && titles.length === 1) throw new WikiError('failed');
    texts.push(text === undefined ? (await readPages(ask, [title]))[0]! : text);
  }
  return texts;
}

/** A game's Riot files, by its id alone. Both versions are asked for at once, which spares a Cargo query. */
export async function fetchDocuments(ask: AskWiki, gameId: string): Promise<RiotDocuments> {
  if (!isGameId(gameId)) throw new WikiError('no-data');
  const titles = ['V5', 'V4'].flatMap((version) => [
    `${version} data:${gameId}`,
    `${version} data:${gameId}/Timeline`,
  ]);
  const pages = await readPages(ask, titles);
  const whole = [pages.slice(0, 2), pages.slice(2)].find((pair): pair is string[] => pair.every(Boolean));
  if (!whole) throw new WikiError(pages[0] || pages[2] ? 'no-timeline' : 'no-data');
  try {
    return pairDocuments(whole.map((text) => JSON.parse(text)));
  } catch (cause) {
    throw new WikiError('no-data', 0, { cause });
  }
}
