import { InputError } from './game';

export const MAX_JSON_BYTES = 50_000_000;

/** Reads a JSON file, gzipped if its name ends in `.gz`, and gives up as soon as it passes the size limit. */
export async function readJson(name: string, content: Blob): Promise<unknown> {
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      size += chunk.length;
      if (size > MAX_JSON_BYTES) throw new InputError(`${name} is over the limit of 50 MB unpacked.`);
      controller.enqueue(chunk);
    },
  });
  const bytes = /\.gz$/i.test(name)
    ? content.stream().pipeThrough(new DecompressionStream('gzip'))
    : content.stream();
  try {
    return await new Response(bytes.pipeThrough(limit)).json();
  } catch (error) {
    if (error instanceof InputError) throw error;
    const fault = error instanceof SyntaxError ? 'is not valid JSON in UTF-8' : 'cannot be unpacked or read';
    throw new InputError(`${name} ${fault}.`, { cause: error });
  }
}
