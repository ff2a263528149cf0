import { createHash, X509Certificate } from 'node:crypto';
import { once } from 'node:events';
import type { IncomingHttpHeaders, IncomingMessage, ServerResponse } from 'node:http';
import { createServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import { generate } from 'selfsigned';

export type Handler = (request: IncomingMessage, response: ServerResponse) => unknown;

export interface SeenRequest {
  host: string;
  method: string;
  /** With the query. */
  path: string;
  headers: IncomingHttpHeaders;
}

export interface LoopbackServer {
  /** Answers for `host` from now on, in place of any earlier handler. Other hosts drop the connection. */
  mount(host: string, handler: Handler): void;
  unmount(host: string): void;
  /** Every request so far from a page or the extension, to mounted hosts or not. */
  requests: SeenRequest[];
  /** Flags that send these hosts here and trust this server's key. With `'*'`, nothing leaves the machine. */
  browserFlags(hosts: string): string[];
  /** Preferences that send every host here. Firefox must also be told to accept this server's key. */
  firefoxPrefs(): Record<string, unknown>;
  close(): Promise<void>;
}

/** The browser checks for updates and accounts whatever its flags say. A script's fetch is in CORS mode. */
const isBrowsersOwn = (host: string, headers: IncomingHttpHeaders): boolean =>
  /\.(google|googleapis|gstatic|gvt1)\.com$/.test(host) && headers['sec-fetch-mode'] !== 'cors';

/** One HTTPS server that stands in for any number of sites. */
export async function startLoopbackServer(): Promise<LoopbackServer> {
  const keys = await generate([{ name: 'commonName', value: 'localhost' }], {
    keyType: 'ec',
    algorithm: 'sha256',
  });
  const publicKey = new X509Certificate(keys.cert).publicKey.export({ type: 'spki', format: 'der' });
  const handlers = new Map<string, Handler>();
  const requests: SeenRequest[] = [];

  const server = createServer({ key: keys.private, cert: keys.cert }, async (request, response) => {
    const { headers, method = 'GET', url: path = '/' } = request;
    const host = (headers.host ?? '').replace(/:\d+$/, '');
    const handler = handlers.get(host);
    if (handler || !isBrowsersOwn(host, headers)) requests.push({ host, method, path, headers });
    if (!handler) return response.destroy();
    try {
      await handler(request, response);
    } catch (error) {
      console.error(`The stand-in for ${host} failed on ${path}:`, error);
      response.destroy();
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;

  return {
    mount: (host, handler) => void handlers.set(host, handler),
    unmount: (host) => void handlers.delete(host),
    requests,
    browserFlags: (hosts) => [
      `--host-resolver-rules=MAP ${hosts} 127.0.0.1:${port}, EXCLUDE 127.0.0.1, EXCLUDE localhost`,
      `--ignore-certificate-errors-spki-list=${createHash('sha256').update(publicKey).digest('base64')}`,
      '--disable-quic',
      // A proxy would resolve the names itself, and so reach the real sites.
      '--no-proxy-server',
    ],
    firefoxPrefs: () => ({
      'network.dns.forceResolve': '127.0.0.1',
      'network.socket.forcePort': `443=${port};80=${port}`,
      'network.proxy.type': 0,
      'network.trr.mode': 5,
      'network.dns.native_https_query': false,
      'network.http.http3.enable': false,
      // Sites on these lists allow no exception for a certificate.
      'network.stricttransportsecurity.preloadlist': false,
      'security.cert_pinning.enforcement_level': 0,
    }),
    async close() {
      const closed = once(server.close(), 'close');
      server.closeAllConnections();
      await closed;
    },
  };
}
