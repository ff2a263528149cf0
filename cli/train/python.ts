import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import * as z from 'zod/mini';
import { InputError } from '../../lib/match/game';
import { validate } from '../../lib/match/validate';
import { parseJson } from '../dataset/text-file';
import { PYTHON_PROJECT } from './environment';
import type { Parts } from './parts';
import { outcomeSchema } from './run-folder';
import type { Settings } from './settings';

export interface Job extends Parts {
  settings: Omit<Settings, 'ablate'>;
  out: string;
}

const resultSchema = z.extend(outcomeSchema, { predictions: z.array(z.string()) });
const replySchema = z.union([z.object({ error: z.string() }), resultSchema]);

const STOPS = ['SIGINT', 'SIGTERM'] as const;

function whyEnded(python: string, signal: string | null): string {
  if (signal === 'SIGKILL')
    return 'The system killed the training, most likely for too little memory. Lower --batch, or choose a smaller model.';
  return STOPS.some((stop) => stop === signal)
    ? 'Interrupted. The same command goes on from the last checkpoint.'
    : `${python} failed${signal ? ` with ${signal}` : ', for the reason above'}.`;
}

export async function runJob(python: string, job: Job): Promise<z.infer<typeof resultSchema>> {
  // With -P, no file in the user's folder can stand in for a library.
  const child = spawn(python, ['-P', '-m', 'sidecaster_train'], {
    env: { ...process.env, PYTHONPATH: PYTHON_PROJECT },
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  await once(child, 'spawn').catch(() => {
    throw new InputError(`Cannot run ${python}. Check --python.`);
  });
  // If Python ends before it has read the job, its exit says why.
  child.stdin.on('error', () => {}).end(JSON.stringify(job));
  const stop = (): void => void child.kill();
  for (const signal of STOPS) process.on(signal, stop);
  const [output, [status, signal]] = await Promise.all([text(child.stdout), once(child, 'close')]);
  for (const signal of STOPS) process.off(signal, stop);
  if (status !== 0) throw new InputError(whyEnded(python, signal));
  const subject = `The reply of ${python}`;
  const reply = validate(replySchema, parseJson(output, subject), subject);
  if ('error' in reply) throw new InputError(reply.error);
  return reply;
}
