import { folderOf, localModels, type Build, type LocalModel } from './models';
import { isPiece } from './pieces';

export interface Stored {
  sizeMB: number;
  /** It has been loaded once, so every file is there. */
  complete: boolean;
}

/** Holds the ONNX models, and a mark for each complete model of either runtime. */
export const MODEL_CACHE = 'sidecaster/models';
const cacheNames = [MODEL_CACHE, 'webllm/config', 'webllm/wasm', 'webllm/model'];
const MARK = '.complete';

/** Either precision: a new driver can change which one this computer gets. */
function belongsTo(model: LocalModel, url: string): boolean {
  return (['f16', 'f32'] as const).some(
    (precision) =>
      url.startsWith(folderOf({ model, precision })) ||
      (url.includes('.wasm') && url.includes(`/${model.id}-q4${precision}_1`)),
  );
}

/** Read from the caches themselves. WebLLM's own functions for this go to the network for a partial model. */
async function filesOf(model: LocalModel): Promise<{ cache: Cache; url: string }[]> {
  const lists = cacheNames.map(async (name) => {
    const cache = await caches.open(name);
    return (await cache.keys()).filter(({ url }) => belongsTo(model, url)).map(({ url }) => ({ cache, url }));
  });
  return (await Promise.all(lists)).flat();
}

async function sizeOf(response: Response | undefined): Promise<number> {
  return (await response?.blob())?.size ?? 0;
}

export async function storedOf(model: LocalModel): Promise<Stored | undefined> {
  const files = await filesOf(model);
  if (files.length === 0) return undefined;
  const sizes = await Promise.all(files.map(async ({ cache, url }) => sizeOf(await cache.match(url))));
  return {
    sizeMB: sizes.reduce((sum, size) => sum + size) / 1e6,
    complete: files.some(({ url }) => url.endsWith(MARK)),
  };
}

/** By model id. A model with no files has no entry. */
export async function storedModels(): Promise<Record<string, Stored>> {
  const entries = await Promise.all(localModels.map(async (model) => [model.id, await storedOf(model)]));
  return Object.fromEntries(entries.filter(([, stored]) => stored));
}

const markOf = (build: Build): string => `${folderOf(build)}${build.precision}${MARK}`;

export async function isComplete(build: Build): Promise<boolean> {
  return (await caches.match(markOf(build), { cacheName: MODEL_CACHE })) !== undefined;
}

export async function markComplete(build: Build): Promise<void> {
  await (await caches.open(MODEL_CACHE)).put(markOf(build), new Response());
  // Left by a panel that closed just as a file became whole, or by the other precision.
  const pieces = (await filesOf(build.model)).filter(({ url }) => isPiece(url));
  await Promise.all(pieces.map(({ cache, url }) => cache.delete(url)));
}

export async function deleteModel(model: LocalModel): Promise<void> {
  await Promise.all((await filesOf(model)).map(({ cache, url }) => cache.delete(url)));
}
