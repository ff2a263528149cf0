import { appendFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type * as z from 'zod/mini';
import { InputError } from '../../lib/match/game';
import { validate } from '../../lib/match/validate';

export const FORMAT_VERSION = 1;

export function checkVersion(value: unknown, path: string): void {
  const { version } = (value ?? {}) as { version?: unknown };
  if (typeof version === 'number' && version > FORMAT_VERSION) {
    throw new InputError(`${path} was written by a newer Sidecaster (format ${version}). Update to read it.`);
  }
}

/** The entries of a file that only grows. A line that a crash cut short is passed over, with a warning. */
export function readJournal<Schema extends z.ZodMiniType>(path: string, schema: Schema): z.output<Schema>[] {
  if (!existsSync(path)) return [];
  const lines = new TextDecoder().decode(readFileSync(path)).split('\n');
  return lines.flatMap((line, index) => {
    if (!line.trim()) return [];
    const where = `Line ${index + 1} of ${path}`;
    let entry: unknown;
    try {
      entry = JSON.parse(line);
    } catch {
      console.warn(`Warning: ${where} is not whole, and is passed over.`);
      return [];
    }
    checkVersion(entry, path);
    return [validate(schema, entry, where)];
  });
}

export function appendToJournal(path: string, entry: object): void {
  mkdirSync(dirname(path), { recursive: true });
  // The line end comes first, so that an entry never joins one that was cut short.
  appendFileSync(
    path,
    `${existsSync(path) ? '\n' : ''}${JSON.stringify({ version: FORMAT_VERSION, ...entry })}`,
  );
}
