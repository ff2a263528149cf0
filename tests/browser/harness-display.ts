import { execFile, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { promisify } from 'node:util';
import { describeWith } from '../shared-data';

const isInstalled = (program: string) => spawnSync('which', [program]).status === 0;

export const hasDisplayTools = () => isInstalled('Xvfb') && isInstalled('xdotool');

/** A suite that starts the harness with `headed: true`. */
export const describeHeaded = (name: string, suite: () => void) =>
  describeWith('Xvfb and xdotool', hasDisplayTools(), name, suite);

/** A private X display. Only real key events reach `commands`: Playwright's keyboard goes to the page. */
export async function startDisplay() {
  const server = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1440x900x24', '-nolisten', 'tcp'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const exited = once(server, 'exit');
  const [number] = await Promise.race([
    once(server.stdout, 'data'),
    exited.then(() => Promise.reject(new Error('Xvfb did not start.'))),
  ]);
  const name = `:${String(number).trim()}`;
  return {
    name,
    async xdotool(...args: string[]) {
      await promisify(execFile)('xdotool', args, { env: { ...process.env, DISPLAY: name } });
    },
    async close() {
      server.kill();
      await exited;
    },
  };
}
