import { InputError } from './game';
import { limitOn, LIMITS } from './limits';

export const MAX_JSON_BYTES = 50_000_000;

const [COMMA, LIST, OBJECT] = new TextEncoder().encode(',[{');

/** Parsing costs time and memory by the value, not by the byte, so values are counted first. It errs high. */
function valuesIn(bytes: Uint8Array): number {
  let values = 0;
  for (let i = 0; i < bytes.length; i++) {
    if (bytes[i] === COMMA || bytes[i] === LIST || bytes[i] === OBJECT) values += 1;
  }
  return values;
}

const tooManyValues = (name: string): string =>
  `${name} is over the limit of ${limitOn('JSON values')}. A game has at most ${limitOn('frames')} and ${limitOn('events')}.`;

/** Reads a JSON file, gzipped if its name ends in `.gz`, and gives up as soon as it passes a limit. */
export async function readJson(name: string, content: Blob): Promise<unknown> {
  let size = 0;
  let values = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      size += chunk.length;
      if (size > MAX_JSON_BYTES)
        throw new InputError(`${name} is over the limit of 50 MB unpacked.`, { fault: 'tooLarge' });
      values += valuesIn(chunk);
      if (values > LIMITS['JSON values']) throw new InputError(tooManyValues(name), { fault: 'tooLarge' });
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
    throw new InputError(`${name} ${fault}.`, { fault: 'unreadable', cause: error });
  }
}
