import { spawn, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, vi } from 'vitest';
import { describeWith } from '../shared-data';
import { hasDisplayTools } from './harness-display';

const hasEngine = () =>
  ['speech-dispatcher', 'espeak-ng', 'pulseaudio'].every((name) => spawnSync('which', [name]).status === 0);

export const describeSpoken = (name: string, suite: () => void) =>
  describeWith(
    'speech-dispatcher, espeak-ng, PulseAudio and Xvfb',
    hasEngine() && hasDisplayTools(),
    name,
    suite,
  );

/** A private speech-dispatcher that speaks, in real time, into a sound card that is not there. Use it before the harness. */
export function useSpeechEngine() {
  const folder = mkdtempSync(join(tmpdir(), 'speech-'));
  const [sound, socket] = [join(folder, 'sound'), join(folder, 'speech')];
  const env = { ...process.env, HOME: folder, XDG_RUNTIME_DIR: folder, PULSE_SERVER: `unix:${sound}` };
  const servers = [];

  async function serve(address, program, ...args) {
    servers.unshift(spawn(program, args, { env, stdio: 'ignore' }));
    await vi.waitUntil(() => existsSync(address), 60_000);
  }

  beforeAll(async () => {
    mkdirSync(join(folder, 'modules'));
    writeFileSync(
      join(folder, 'speechd.conf'),
      'AudioOutputMethod "pulse"\nAddModule "espeak-ng" "sd_espeak-ng" "/etc/speech-dispatcher/modules/espeak-ng.conf"\n',
    );
    const modules = ['module-null-sink', `module-native-protocol-unix auth-anonymous=1 socket=${sound}`];
    await serve(sound, 'pulseaudio', '-n', '--exit-idle-time=-1', ...modules.flatMap((name) => ['-L', name]));
    await serve(socket, 'speech-dispatcher', '-s', '-t0', '-l5', '-C', folder, '-L', folder, '-S', socket);
    vi.stubEnv('SPEECHD_ADDRESS', `unix_socket:${socket}`);
  });
  afterAll(() => {
    vi.unstubAllEnvs();
    for (const server of servers) server.kill();
    rmSync(folder, { recursive: true, maxRetries: 5 });
  });

  /** The texts that have reached the engine. */
  const heard = () =>
    [
      ...readFileSync(join(folder, 'speech-dispatcher.log'), 'utf8').matchAll(
        /Queueing message \|(.*)\| with/g,
      ),
    ].map(([, text]) => text);
  return { heard };
}
