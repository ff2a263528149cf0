import { createBundle } from '../sources/bundle/bundle';
import { INDEX_PATH } from '../sources/bundle/catalogue';

/** The browser rejects a request for a file that the extension does not have. */
const fetchFile = (path: string): Promise<Response | null> => fetch(`/${path}`).catch(() => null);

// Every look-up starts with the index, so it is read while the click is still on its way.
const index = fetchFile(INDEX_PATH);

export const packagedBundle = createBundle(async (path) => {
  const response = (path === INDEX_PATH && (await index)?.clone()) || (await fetchFile(path));
  // Not a blob, which would pass through the browser's process twice more.
  return response?.ok ? { stream: () => response.body! } : null;
});
