import type { Engine, EngineRequest, EngineUpdate } from '../engine';
import { EngineError } from '../engine-error';
import { checkKey } from './guarded-fetch';
import { providers, type Connection } from './providers';
import { fullShape, saysTextOnly, simplerShape } from './request-shape';
import { streamAnswer, type SilenceLimits } from './stream-answer';

export interface RemoteEngineOptions {
  connection: Connection;
  model: string;
  /** The model is known to take no images. Otherwise the frame is tried. */
  textOnly?: boolean;
  /** Called when the server said that the model takes no images, and it then answered without one. */
  onTextOnly?: () => void;
  patience?: SilenceLimits;
}

const hostedPatience: SilenceLimits = { firstTokenMs: 60_000, nextTokenMs: 20_000 };
/** The viewer's own server may first have to load the model. */
const ownServerPatience: SilenceLimits = { firstTokenMs: 120_000, nextTokenMs: 20_000 };

export function createRemoteEngine(options: RemoteEngineOptions): Engine {
  const { connection, model } = options;
  const patience =
    options.patience ?? (providers[connection.provider].hosted ? hostedPatience : ownServerPatience);
  let textOnly = options.textOnly ?? false;

  async function* write({ prompt, frame, signal }: EngineRequest): AsyncGenerator<EngineUpdate> {
    checkKey(connection);
    let shape = fullShape(connection.provider, textOnly ? null : frame);
    let refusedImages = false;
    let started = false;

    while (!signal.aborted) {
      try {
        for await (const text of streamAnswer({ prompt, signal, connection, model, shape, patience })) {
          if (signal.aborted) return;
          if (!started && refusedImages) {
            textOnly = true;
            options.onTextOnly?.();
          }
          if (!started && frame) yield { kind: 'frame', seen: shape.frame !== null };
          started = true;
          yield { kind: 'text', text };
        }
        return;
      } catch (error) {
        if (signal.aborted) return;
        if (started || !(error instanceof EngineError) || error.code !== 'rejected') throw error;
        const simpler = simplerShape(shape, error);
        if (!simpler) throw error;
        if (simpler.frame !== shape.frame) refusedImages = saysTextOnly(error);
        shape = simpler;
      }
    }
  }

  return { write };
}
