import { existsSync, mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { InputError } from '../../lib/match/game';

const MAX_TEXT_BYTES = 50_000_000;

export const isFile = (path: string): boolean => existsSync(path) && statSync(path).isFile();

export function requireFile(path: string): void {
  if (!isFile(path)) throw new InputError(`There is no file ${path}.`);
}

/** A UTF-8 file, gzipped if its name ends in `.gz`. */
export function readText(path: string): string {
  requireFile(path);
  const tooLarge = new InputError(`${path} is over the limit of 50 MB unpacked.`);
  if (statSync(path).size > MAX_TEXT_BYTES) throw tooLarge;
  const stored = readFileSync(path);
  try {
    const bytes = /\.gz$/i.test(path) ? gunzipSync(stored, { maxOutputLength: MAX_TEXT_BYTES }) : stored;
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch (error) {
    if (error instanceof RangeError) throw tooLarge;
    const fault = error instanceof TypeError ? 'is not text in UTF-8. Save it as that' : 'cannot be unpacked';
    throw new InputError(`${path} ${fault}.`);
  }
}

export function parseJson(text: string, where: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new InputError(`${where} is not valid JSON.`);
  }
}

/** An interrupted run leaves the old file, never half of the new one. */
export function writeWhole(path: string, content: string | Buffer): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(`${path}.partial`, content);
  renameSync(`${path}.partial`, path);
}
