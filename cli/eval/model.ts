import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import * as z from 'zod/mini';
import type { Engine, Prompt } from '../../lib/engines/engine';
import { EngineError, type FailureCode } from '../../lib/engines/engine-error';
import { endpointOf } from '../../lib/engines/remote/address';
import { createRemoteEngine } from '../../lib/engines/remote/remote-engine';
import { InputError } from '../../lib/match/game';
import { checksumOf } from '../checksum';
import { appendToJournal, readJournal } from './journal';
import { KEY_VARIABLE, type ModelOptions } from './options';

const cachedSchema = z.object({ key: z.string(), text: z.string(), sawFrame: z.boolean() });

export type Answer = Omit<z.infer<typeof cachedSchema>, 'key'>;

export interface Model {
  name: string;
  /** `frame` is a data URL. A refusal or an empty reply is an answer with no text. */
  ask(prompt: Prompt, frame: string | null, signal: AbortSignal): Promise<Answer>;
}

/** A busy server may queue a request for minutes. At five, Node's own limit would pass for a dead server. */
const PATIENCE = { firstTokenMs: 280_000, nextTokenMs: 280_000 };
/** A server that has just closed an idle connection passes for unreachable, so that gets a second try. */
const ATTEMPTS: Partial<Record<FailureCode, number>> = {
  rateLimited: 4,
  providerDown: 4,
  interrupted: 4,
  stalled: 4,
  unreachable: 2,
  serverUnreachable: 2,
};
const LONGEST_WAIT_SECONDS = 120;

const CAUSES: Partial<Record<FailureCode, string>> = {
  missingKey: `it needs a key in ${KEY_VARIABLE}`,
  badKey: `the key in ${KEY_VARIABLE} was not accepted`,
  serverUnreachable: 'no server answers at its address',
  notAnApi: 'its address is not an OpenAI-compatible API',
};

function inOneLine({ code, detail }: EngineError, model: string): InputError {
  const cause = CAUSES[code] ?? code.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  const said = detail ? ` (${detail.replace(/\s+/g, ' ')})` : '';
  return new InputError(`${model} failed: ${cause}${said}. The answers so far are kept; run again to go on.`);
}

async function answerOf(
  engine: Engine,
  ...[prompt, frame, signal]: Parameters<Model['ask']>
): Promise<Answer> {
  for (let attempt = 1; ; attempt++) {
    const answer = { text: '', sawFrame: false };
    try {
      for await (const update of engine.write({ prompt, frame, signal })) {
        if (update.kind === 'text') answer.text += update.text;
        if (update.kind === 'frame') answer.sawFrame = update.seen;
      }
      // An engine ends quietly when stopped, and half an answer must not reach the cache.
      signal.throwIfAborted();
      return answer;
    } catch (error) {
      if (!(error instanceof EngineError)) throw error;
      if (error.code === 'refusal' || error.code === 'emptyAnswer') return { ...answer, text: '' };
      const wait = error.waitSeconds ?? 2 ** attempt;
      if (attempt >= (ATTEMPTS[error.code] ?? 1) || wait > LONGEST_WAIT_SECONDS) throw error;
      await sleep(wait * 1000, null, { signal });
    }
  }
}

/** A model behind a cache in `folder`, so that no question is paid for twice. */
export function openModel({ provider, model, address = '' }: ModelOptions, folder: string): Model {
  const name = model?.trim();
  if (!name) throw new InputError('This needs a model. Give --model, with --provider or --address.');
  if (!provider && !address) throw new InputError(`Say where ${name} runs, with --provider or --address.`);
  const endpoint = endpointOf(provider ?? 'custom', address);
  if (!endpoint) throw new InputError(`"${address}" is not an address. Give --address like localhost:8080.`);
  const connection = { ...endpoint, key: process.env[KEY_VARIABLE]?.trim() || null };
  const engine = createRemoteEngine({ connection, model: name, patience: PATIENCE });

  const path = join(folder, 'cache.jsonl');
  const answers = new Map(
    readJournal(path, cachedSchema).map(({ key, ...answer }) => [key, Promise.resolve(answer)]),
  );
  return {
    name,
    ask(prompt, frame, signal) {
      const key = checksumOf([name, prompt.system, prompt.user, frame]);
      const answer =
        answers.get(key) ??
        answerOf(engine, prompt, frame, signal).then(
          (fresh) => {
            appendToJournal(path, { key, ...fresh });
            return fresh;
          },
          (error: unknown) => Promise.reject(error instanceof EngineError ? inOneLine(error, name) : error),
        );
      answers.set(key, answer);
      return answer;
    },
  };
}
