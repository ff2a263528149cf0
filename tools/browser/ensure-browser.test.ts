import { spawnSync } from 'node:child_process';
import { afterEach, expect, test, vi } from 'vitest';
import { ensureBrowser } from './ensure-browser';
import { findBrowser } from './find-browser';

vi.mock('node:child_process', () => ({ spawnSync: vi.fn() }));
vi.mock('node:fs', () => ({ existsSync: (path) => path === '/etc/debian_version' }));
vi.mock('./find-browser', () => ({ findBrowser: vi.fn() }));

const commands = () => vi.mocked(spawnSync).mock.calls.map(([command, args]) => [command, ...args].join(' '));

function onDebian(userId, commandThatWorks) {
  vi.stubGlobal('process', { ...process, getuid: () => userId, stderr: { write() {} } });
  vi.mocked(findBrowser).mockImplementation(() =>
    commands().some((command) => command.includes(commandThatWorks)) ? '/installed' : null,
  );
}

afterEach(() => {
  vi.unstubAllGlobals();
  vi.clearAllMocks();
});

test("Playwright's download is tried first", () => {
  onDebian(0, 'cli.js install chromium');
  expect(ensureBrowser()).toBe('/installed');
  expect(commands()).toHaveLength(1);
});

test('when the download fails, root falls back on apt', () => {
  onDebian(0, 'apt-get install');
  expect(ensureBrowser()).toBe('/installed');
});

test('any other user is told what to do', () => {
  onDebian(1000, 'apt-get install');
  expect(ensureBrowser).toThrow('set SIDECASTER_BROWSER');
});
