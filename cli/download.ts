import { InputError } from '../lib/match/game';
import { readJson } from '../lib/match/read-json';
import { pairDocuments, type RiotDocuments } from '../lib/match/riot/documents';
import { checksumOf } from './checksum';
import downloads from './downloads.generated.json';

export const PUBLISHER = `https://raw.githubusercontent.com/${downloads.repo}/${downloads.commit}`;
export const DOWNLOADS: Record<string, { path: string; sha256: string }> = downloads.games;
export const CREDIT = `Match data is Riot Games', as published in github.com/${downloads.repo} (MIT).`;

const TIMEOUT = 60_000;

export async function download(
  base: string,
  { path, sha256 }: { path: string; sha256: string },
): Promise<RiotDocuments> {
  const url = `${base.replace(/\/+$/, '')}/${path}`;
  const response = await fetch(url, { signal: AbortSignal.timeout(TIMEOUT) }).catch((error: unknown) => {
    throw new InputError(`Cannot reach ${new URL(url).host}. With no network, use --matches <dir>.`, {
      cause: error,
    });
  });
  if (!response.ok) throw new InputError(`${url} answered HTTP ${response.status}.`);
  const content = await readJson(path, await response.blob());
  if (checksumOf(content) !== sha256) throw new InputError(`${path} does not match its checksum.`);
  return pairDocuments([content]);
}
