import * as z from 'zod/mini';
import type { AskWiki } from './client';
import { WikiError } from './wiki-error';

const DATA_NAMESPACE = '10008';
export const DATA_PREFIX = 'Data:';
const TITLES_A_REQUEST = 50;
/** A season has a few dozen pages, and one reply lists 500. */
const MOST_LIST_REQUESTS = 4;

const textsSchema = z.object({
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

const listSchema = z.object({
  continue: z.optional(z.record(z.string(), z.string())),
  query: z.object({ allpages: z.array(z.object({ title: z.string() })) }),
});

/** Each page's text by the title asked for, or null for one that does not exist. */
export async function readPages(ask: AskWiki, titles: string[]): Promise<Map<string, string | null>> {
  const texts = new Map<string, string | null>();
  // The wiki leaves out pages that would make its reply too large, so those are asked for again.
  for (let left = titles; left.length > 0; left = left.filter((title) => !texts.has(title))) {
    const batch = left.slice(0, TITLES_A_REQUEST);
    const reply = await ask('pages', {
      action: 'query',
      prop: 'revisions',
      rvprop: 'content',
      rvslots: 'main',
      formatversion: '2',
      titles: batch.join('|'),
    });
    const query = z.safeParse(textsSchema, reply).data?.query;
    for (const title of batch) {
      const normal = query?.normalized?.find(({ from }) => from === title)?.to ?? title;
      const page = query?.pages.find((candidate) => candidate.title === normal);
      const text = page?.missing ? null : page?.revisions?.[0]?.slots.main.content;
      if (text !== undefined) texts.set(title, text);
    }
    if (!batch.some((title) => texts.has(title))) throw new WikiError('damaged');
  }
  return texts;
}

/** The titles of the `Data:` pages whose name begins with `prefix`. */
export async function listDataPages(ask: AskWiki, prefix: string): Promise<string[]> {
  const titles: string[] = [];
  let from: Record<string, string> | undefined = {};
  for (let requests = 0; from; requests++) {
    if (requests === MOST_LIST_REQUESTS) throw new WikiError('damaged');
    const reply = await ask('pages', {
      ...from,
      action: 'query',
      list: 'allpages',
      apnamespace: DATA_NAMESPACE,
      apprefix: prefix,
      apfilterredir: 'nonredirects',
      aplimit: 'max',
      formatversion: '2',
    });
    const { data } = z.safeParse(listSchema, reply);
    if (!data) throw new WikiError('damaged');
    titles.push(...data.query.allpages.map(({ title }) => title));
    from = data.continue;
  }
  return titles;
}
