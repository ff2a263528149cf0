import * as z from 'zod/mini';
import { InputError } from './game';

/** Parses `value`, or fails with a message that names the first bad field. */
export function validate<Schema extends z.ZodMiniType>(
  schema: Schema,
  value: unknown,
  subject: string,
): z.output<Schema> {
  const result = z.safeParse(schema, value);
  if (result.success) return result.data;
  const path = z.core.toDotPath(result.error.issues[0]?.path ?? []);
  throw new InputError(`${subject} is malformed${path ? `: "${path}" is missing or invalid` : ''}.`);
}

/** A list of about one entry a player. Its length is checked first, as a fault in each of a million is slow to report. */
export const shortList = <Entry extends z.ZodMiniType>(entry: Entry): z.ZodMiniType<z.output<Entry>[]> =>
  z.pipe(z.array(z.any()).check(z.maxLength(32)), z.array(entry));
