import { EngineError } from '../engine-error';
import { failureOfReply } from './failures';
import { providers, type Connection } from './providers';

/** The one way out to a provider. It follows no redirect, sends no cookie, and throws `EngineError`. */
export async function guardedFetch(
  connection: Connection,
  url: RequestInfo | URL,
  init?: RequestInit,
): Promise<Response> {
  let response: Response;
  try {
    response = await fetch(url, { ...init, redirect: 'manual', credentials: 'omit' });
  } catch {
    throw new EngineError(providers[connection.provider].hosted ? 'unreachable' : 'serverUnreachable');
  }
  if (response.ok) return response;
  const { status, headers, type } = response;
  const body = await response.text().catch(() => '');
  if (type === 'opaqueredirect' || (status >= 300 && status < 400)) throw new EngineError('redirected');
  throw failureOfReply({ status, headers, body }, connection);
}

export function checkKey({ provider, key }: Connection): void {
  if (!key && providers[provider].hosted) throw new EngineError('missingKey');
  // No header can carry other characters, and the runtime's complaint would quote the key.
  if (key && !/^[ -~]+$/.test(key)) throw new EngineError('badKey');
}
