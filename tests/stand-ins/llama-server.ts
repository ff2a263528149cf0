import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describeWith } from '../shared-data';
import { tinyLanguageModel, tinyProjector } from './llama-models';

export { LLAMA_WORDS } from './llama-models';

const fileName = process.platform === 'win32' ? 'llama-server.exe' : 'llama-server';
const onPath = (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, fileName));
const program = [process.env.LLAMA_SERVER, ...onPath].find((path) => path && existsSync(path));

export const describeWithLlama = (name: string, suite: () => void) =>
  describeWith('llama-server, on PATH or named by LLAMA_SERVER', program !== undefined, name, suite);

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** The real llama.cpp server on a tiny generated model. It answers with some of `LLAMA_WORDS`, set by the frame. */
export async function startLlamaServer({ sees = true } = {}) {
  const folder = await mkdtemp(join(tmpdir(), 'sidecaster-llama-'));
  await writeFile(join(folder, 'model.gguf'), tinyLanguageModel());
  await writeFile(join(folder, 'projector.gguf'), tinyProjector());
  const [port, model, key] = [await freePort(), 'tiny', 'llama-test-key-0123456789'];
  const flags = [
    `--model model.gguf --alias ${model} --api-key ${key} --host 127.0.0.1 --port ${port} --offline`,
    '--chat-template chatml --threads 1 --parallel 1 --temp 0 --presence-penalty 1000',
    ...(sees ? ['--mmproj projector.gguf'] : []),
  ];
  const child = spawn(program!, flags.join(' ').split(' '), {
    cwd: folder,
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  let log = '';
  let running = true;
  child.stderr.on('data', (chunk) => (log += chunk));
  child.on('error', (error) => (log += error));
  const exited = new Promise((resolve) => child.on('close', resolve)).then(() => (running = false));
  async function close() {
    child.kill('SIGKILL');
    await exited;
    await rm(folder, { recursive: true, force: true });
  }

  const origin = `http://127.0.0.1:${port}`;
  const deadline = Date.now() + 60_000;
  while (!(await fetch(`${origin}/health`).catch(() => null))?.ok) {
    if (!running || Date.now() > deadline) {
      await close();
      throw new Error(`llama-server did not start:\n${log.slice(-2000)}`);
    }
    await sleep(50);
  }
  return { provider: 'llamacpp' as const, address: `${origin}/v1`, model, key, close };
}
