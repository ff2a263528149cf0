import { createHash } from 'node:crypto';

/** SHA-256 of a JSON value's content, so that spacing and line ends make no difference. */
export const checksumOf = (value: unknown): string =>
  createHash('sha256').update(JSON.stringify(value)).digest('hex');
