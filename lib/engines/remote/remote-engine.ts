import type { Engine, EngineRequest, EngineUpdate } from '../engine';
import { EngineError } from '../engine-error';
import { checkKey } from './guarded-fetch';
import { limitFieldsOf } from './language-model';
import { providers, type Connection } from './providers';
import { streamAnswer, type Patience } from './stream-answer';

export interface RemoteEngineOptions {
  connection: Connection;
  model: string;
  /** The model is known to take no images. Otherwise the frame is tried. */
  textOnly?: boolean;
  /** Called when the model refused the frame and then answered without it. */
  onTextOnly?: () => void;
  patience?: Patience;
}

const hostedPatience: Patience = { firstTokenMs: 60_000, nextTokenMs: 20_000 };
/** The viewer's own server may first have to load the model. */
const ownServerPatience: Patience = { firstTokenMs: 120_000, nextTokenMs: 20_000 };

const aboutTheLimit = /max_(completion_)?tokens/;
const aboutSize = /too (large|long|big)|exceed|context/i;

export function createRemoteEngine(options: RemoteEngineOptions): Engine {
  const { connection, model } = options;
  const patience =
    options.patience ?? (providers[connection.provider].hosted ? hostedPatience : ownServerPatience);
  let textOnly = options.textOnly ?? false;

  async function* write(request: EngineRequest): AsyncGenerator<EngineUpdate> {
    checkKey(connection);
    const limitFields = limitFieldsOf(connection.provider);
    let frame = textOnly ? null : request.frame;
    let frameRefused = false;
    let started = false;

    while (!request.signal.aborted) {
      const limitField = limitFields[0] ?? null;
      try {
        for await (const text of streamAnswer({
          ...request,
          frame,
          connection,
          model,
          limitField,
          patience,
        })) {
          if (request.signal.aborted) return;
          if (!started && frameRefused) {
            textOnly = true;
            options.onTextOnly?.();
          }
          if (!started && request.frame) yield { kind: 'frame', seen: frame !== null };
          started = true;
          yield { kind: 'text', text };
        }
        return;
      } catch (error) {
        if (request.signal.aborted) return;
        if (started || !(error instanceof EngineError) || error.code !== 'rejected') throw error;
        if (aboutTheLimit.test(error.message) && limitFields.length > 1) {
          limitFields.shift();
        } else if (frame) {
          // Servers word this refusal in too many ways to recognise; an answer without the frame proves it.
          frame = null;
          frameRefused = !aboutSize.test(error.message);
        } else {
          throw error;
        }
      }
    }
  }

  return { write };
}
