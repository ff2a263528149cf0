import * as z from 'zod/mini';
import type { Endpoint } from '../engines/remote/providers';
import { defineFormat, valueOf } from '../formats/format';

export const keyFormat = defineFormat(
  z.object({ provider: z.string(), address: z.string(), key: z.string().check(z.minLength(1)) }),
);

/** The key in a stored record, if the record is sound and was made for this endpoint. */
export function keyFor(endpoint: Endpoint, stored: unknown): string | null {
  const record = valueOf(keyFormat, stored);
  return record?.provider === endpoint.provider && record.address === endpoint.address ? record.key : null;
}

/** Drops what gets copied along with a key: spaces, invisible characters, quotes and a header's "Bearer". */
export function cleanKey(typed: string): string {
  return typed
    .replace(/[\p{Cc}\p{Cf}]/gu, '')
    .replace(/^[\s"'`“”‘’]+|[\s"'`“”‘’]+$/g, '')
    .replace(/^bearer\s+/i, '');
}
