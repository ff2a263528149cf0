import { providers, type Endpoint, type ProviderId } from './providers';

const loopback = /^(localhost|.+\.localhost|127(\.\d+){3}|\[::1\])$/;
const homeNetwork = /^([^.]+|[\d.]+|.+\.(local|lan|internal|home\.arpa))$/;

/** The base URL of an OpenAI-compatible API from whatever was typed or pasted, or null if it is no address. */
export function normalizeAddress(typed: string): string | null {
  const text = typed.trim();
  if (/\s/.test(text) || /^https?(:\/?)?$|^https?:?\/(?!\/)|^https?\/\//i.test(text)) return null;
  const hasScheme = text.includes('://');
  let url: URL;
  try {
    url = new URL(hasScheme ? text : `http://${text}`);
    if (!hasScheme && usuallyHttps(url)) url = new URL(`https://${text}`);
  } catch {
    return null;
  }
  if (!/^https?:$/.test(url.protocol) || url.username || url.password) return null;
  // A wildcard would widen the host permission that is asked for.
  if (!/^([\w.-]+|\[[\da-f:]+\])$/.test(url.hostname)) return null;

  const path = (text === text.toUpperCase() ? url.pathname.toLowerCase() : url.pathname)
    .replace(/\/+/g, '/')
    .replace(/\/$/, '')
    .replace(/\/api\/(chat|generate|tags)$/i, '/v1')
    .replace(/\/((chat\/)?completions|models)$/i, '')
    .replace(/(\/v1)+$/i, '/v1');
  return url.origin + (path || '/v1');
}

function usuallyHttps({ hostname, port }: URL): boolean {
  return port === '443' || !(loopback.test(hostname) || homeNetwork.test(hostname));
}

/** A hosted service keeps its own address whatever is stored, so its key can go nowhere else. */
export function endpointOf(provider: ProviderId, typedAddress: string): Endpoint | null {
  const preset = providers[provider];
  const address = preset.hosted ? preset.address : normalizeAddress(typedAddress.trim() || preset.address);
  return address ? { provider, address } : null;
}

/** The host permission for an address. It names no port, since Firefox accepts none. */
export function originPatternOf(address: string): string {
  const { protocol, hostname } = new URL(address);
  return `${protocol}//${hostname}/*`;
}

export function crossesNetworkUnencrypted(address: string): boolean {
  const { protocol, hostname } = new URL(address);
  return protocol === 'http:' && !loopback.test(hostname);
}
