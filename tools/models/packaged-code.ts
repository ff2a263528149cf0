import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, join, resolve } from 'node:path';
import type { WxtViteConfig } from 'wxt';
import { localModels, webllmIdOf } from '../../lib/engines/local/models';

export const LIBRARY_DIR = resolve(process.env.SIDECASTER_LIBRARIES ?? '.cache/model-libraries');
const PACKAGED_AT = 'model-libraries/';
const LIBRARY_HOME = 'https://raw.githubusercontent.com/mlc-ai/binary-mlc-llm-libs/main/web-llm-models/';
const ONNX_HOME = 'https://cdn.jsdelivr.net/npm/';

export interface Library {
  url: string;
  /** It names WebLLM's version, so that an update cannot package libraries that it could not run. */
  path: string;
}

/** The WebAssembly that WebLLM needs for each listed model, in both precisions. */
export async function modelLibraries(): Promise<Library[]> {
  // The package is an ES module that also calls `require` under Node.
  Object.assign(globalThis, { require: createRequire(import.meta.url) });
  const { prebuiltAppConfig } = await import('@mlc-ai/web-llm');
  const ids = localModels
    .filter(({ runtime }) => runtime === 'webllm')
    .flatMap((model) => (['f16', 'f32'] as const).map((precision) => webllmIdOf({ model, precision })));
  return ids.map((id) => {
    const url = prebuiltAppConfig.model_list.find(({ model_id }) => model_id === id)?.model_lib;
    if (!url?.startsWith(LIBRARY_HOME))
      throw new Error(`WebLLM has no library for ${id} in its usual place.`);
    return { url, path: url.slice(LIBRARY_HOME.length) };
  });
}

export const isWasmFile = (file: string): boolean =>
  existsSync(file) && WebAssembly.validate(readFileSync(file));

/** The files to add to a store build. Throws unless every library is there. */
export async function libraryAssets(
  folder = LIBRARY_DIR,
): Promise<{ absoluteSrc: string; relativeDest: string }[]> {
  const assets = (await modelLibraries()).map(({ path }) => ({
    absoluteSrc: join(folder, path),
    relativeDest: PACKAGED_AT + path,
  }));
  const missing = assets.map(({ absoluteSrc }) => absoluteSrc).filter((file) => !isWasmFile(file));
  if (missing.length === 0) return assets;
  const names = missing.map((file) => basename(file)).join(', ');
  throw new Error(
    `A store build must package WebLLM's model libraries. Missing or damaged in ${folder}: ${names}`,
  );
}

/**
 * A Vite plugin that points the runtimes' addresses for code into the extension. Stores reject an address of
 * remote code even when it is never used.
 */
export function packagedCode(isForStore: boolean): NonNullable<WxtViteConfig['plugins']>[number] {
  return {
    name: 'packaged-code',
    renderChunk(code) {
      const local = code.replaceAll(ONNX_HOME, '/');
      return isForStore ? local.replaceAll(LIBRARY_HOME, `/${PACKAGED_AT}`) : local;
    },
  };
}
