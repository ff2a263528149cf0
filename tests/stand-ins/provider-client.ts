import { afterAll, beforeAll, beforeEach } from 'vitest';
import type { Engine, EngineRequest, EngineUpdate } from '../../lib/engines/engine';
import type { EngineError } from '../../lib/engines/engine-error';
import { providers, type Connection, type ProviderId } from '../../lib/engines/remote/providers';
import { STAND_IN_KEY, startProviderStandIn } from './provider';

/** Runs one request to its end, and gives what came out, the error included. */
export async function ask(
  engine: Engine,
  request: Partial<EngineRequest> = {},
  onUpdate?: (update: EngineUpdate) => void,
) {
  const prompt = { system: 'You are a caster.', user: 'Explain the play.' };
  const updates: EngineUpdate[] = [];
  let error: EngineError | undefined;
  try {
    for await (const update of engine.write({
      prompt,
      frame: null,
      signal: new AbortController().signal,
      ...request,
    })) {
      updates.push(update);
      onUpdate?.(update);
    }
  } catch (thrown) {
    error = thrown as EngineError;
  }
  return {
    updates,
    error,
    text: updates.map((update) => (update.kind === 'text' ? update.text : '')).join(''),
  };
}

/** One stand-in for the enclosing suite, with a fresh script for each test. */
export function useProviderStandIn() {
  const standIn = {} as Awaited<ReturnType<typeof startProviderStandIn>>;
  beforeAll(async () => void Object.assign(standIn, await startProviderStandIn()));
  beforeEach(() => standIn.script());
  afterAll(() => standIn.close());
  const connectionTo = (provider: ProviderId, key: string | null = STAND_IN_KEY): Connection => ({
    provider,
    key,
    address: standIn.origin + new URL(providers[provider].address || 'http://any/v1').pathname,
  });
  return { standIn, connectionTo };
}
