/** As much of the browser's `caches` as the engines use, in memory. */
export function fakeCaches() {
  const stores = new Map<string, Map<string, [Blob, ResponseInit]>>();
  async function open(name: string) {
    const files = stores.get(name) ?? new Map<string, [Blob, ResponseInit]>();
    stores.set(name, files);
    return {
      put: async (url: string, response: Response) =>
        void files.set(url, [await response.blob(), { headers: response.headers }]),
      match: async (url: string) => (files.has(url) ? new Response(...files.get(url)) : undefined),
      keys: async () => [...files.keys()].map((url) => ({ url })),
      delete: async (url: string) => files.delete(url),
    };
  }
  return { open, match: async (url: string, { cacheName }) => (await open(cacheName)).match(url) };
}
