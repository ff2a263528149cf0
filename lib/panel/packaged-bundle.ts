import { createBundle, type ReadBundleFile } from '../sources/bundle/bundle';
import { INDEX_PATH } from '../sources/bundle/catalogue';

/** For a file that the extension does not have, Chrome rejects the request and Firefox its body. */
const readFile: ReadBundleFile = (path) =>
  fetch(`/${path}`)
    .then((response) => (response.ok ? response.blob() : null))
    .catch(() => null);

// Every look-up starts with the index, so it is read while the click is still on its way.
const index = readFile(INDEX_PATH);

export const packagedBundle = createBundle(
  async (path) => (path === INDEX_PATH && (await index)) || readFile(path),
);
