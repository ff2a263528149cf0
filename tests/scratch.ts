import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, afterEach, beforeEach, vi } from 'vitest';

/** For tests of the command line's work: a folder that goes at the end, and a console that keeps quiet. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'sidecaster-'));
  let count = 0;
  afterAll(() => rmSync(folder, { recursive: true }));
  beforeEach(() => {
    for (const method of ['log', 'warn', 'error'] as const) vi.spyOn(console, method).mockReturnValue();
  });
  afterEach(() => void vi.restoreAllMocks());
  const fresh = (name = '') => join(folder, String(count++), name);
  return {
    fresh,
    save(name: string, content: unknown) {
      const path = fresh(name);
      mkdirSync(dirname(path), { recursive: true });
      const isRaw = typeof content === 'string' || Buffer.isBuffer(content);
      writeFileSync(path, isRaw ? content : JSON.stringify(content));
      return path;
    },
  };
}

export const printed = (method: 'log' | 'warn') => vi.mocked(console[method]).mock.calls.join('\n');

export const jsonIn = (...path: string[]) => JSON.parse(readFileSync(join(...path), 'utf8'));

export const jsonLinesIn = (...path: string[]) =>
  readFileSync(join(...path), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

/** Milliseconds as WebVTT writes them. */
export const cueTime = (time: number) => new Date(time).toISOString().slice(11, 23);

/** Each cue is its start, its end and its text. */
export const srtOf = (cues: [number, number, string][]) =>
  cues
    .map(([start, end, text], index) => {
      const times = `${cueTime(start)} --> ${cueTime(end)}`.replaceAll('.', ',');
      return `${index + 1}\n${times}\n${text}\n`;
    })
    .join('\n');
