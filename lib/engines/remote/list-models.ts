import { EngineError } from '../engine-error';
import { checkKey, guardedFetch } from './guarded-fetch';
import { anthropicBrowserHeader } from './language-model';
import { readModelPage, type ListedModel } from './model-page';
import type { Connection } from './providers';

const pageLimit = 20;

/** The provider's chat models, by name. Throws `EngineError`. */
export async function listModels(connection: Connection, timeoutMs = 20_000): Promise<ListedModel[]> {
  checkKey(connection);
  const signal = AbortSignal.timeout(timeoutMs);
  const readAll = (url: string): Promise<ListedModel[]> => readAllPages(connection, url, signal);
  const standardList = (): Promise<ListedModel[]> => readAll(`${connection.address}/models`);
  // These two say which models see only in a list of their own, which older versions lack.
  const nativePath = { ollama: '/api/tags', lmstudio: '/api/v1/models' }[connection.provider as string];
  try {
    const models = await (nativePath
      ? readAll(connection.address.replace(/\/v1$/, '') + nativePath).catch(standardList)
      : standardList());
    return models.sort((a, b) => a.id.localeCompare(b.id, 'en', { numeric: true }));
  } catch (error) {
    throw signal.aborted ? new EngineError('stalled') : error;
  }
}

async function readAllPages(
  connection: Connection,
  url: string,
  signal: AbortSignal,
): Promise<ListedModel[]> {
  const found = new Map<string, ListedModel>();
  let query = '';
  for (let count = 0; count < pageLimit; count++) {
    const response = await guardedFetch(connection, url + query, { headers: headersOf(connection), signal });
    const page = readModelPage(connection.provider, await response.json().catch(() => null));
    if (!page) throw new EngineError('notAnApi');
    for (const model of page.models) found.set(model.id, model);
    const nextQuery = page.next && `?${new URLSearchParams(page.next)}`;
    if (!nextQuery || nextQuery === query) break;
    query = nextQuery;
  }
  return [...found.values()];
}

function headersOf({ provider, key }: Connection): Record<string, string> {
  if (!key) return {};
  if (provider === 'gemini') return { 'x-goog-api-key': key };
  if (provider !== 'anthropic') return { authorization: `Bearer ${key}` };
  return { 'x-api-key': key, 'anthropic-version': '2023-06-01', ...anthropicBrowserHeader };
}
