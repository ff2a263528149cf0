import * as z from 'zod/mini';

type Fields = Record<string, unknown>;

export type Opened<Value> =
  | { status: 'open'; value: Value }
  /** Written by a later Sidecaster. It must be left as it is, for when that one runs again. */
  | { status: 'newer' }
  | { status: 'absent' | 'damaged' };

/** One kind of stored record, in all its versions. */
export interface Format<Value> {
  version: number;
  open(stored: unknown): Opened<Value>;
  stamp(value: Value): Value & { version: number };
}

const versioned = z.looseObject({ version: z.int().check(z.gte(1)) });

/**
 * The one migration runner. `schema` describes the current version without its `version` field, and `migrations[0]`
 * turns version 1 into version 2.
 */
export function defineFormat<Value extends object>(
  schema: z.ZodMiniType<Value>,
  migrations: ((older: Fields) => Fields)[] = [],
): Format<Value> {
  const version = migrations.length + 1;
  return {
    version,
    stamp: (value) => ({ version, ...value }),
    open(stored) {
      if (stored === undefined || stored === null) return { status: 'absent' };
      try {
        const record = z.parse(versioned, stored);
        if (record.version > version) return { status: 'newer' };
        const steps = migrations.slice(record.version - 1);
        const current = steps.reduce<Fields>((older, migrate) => migrate(older), record);
        return { status: 'open', value: z.parse(schema, current) };
      } catch {
        return { status: 'damaged' };
      }
    },
  };
}

/** A record's value, or nothing when there is none that this version can read. */
export function valueOf<Value>(format: Format<Value>, stored: unknown): Value | undefined {
  const opened = format.open(stored);
  return opened.status === 'open' ? opened.value : undefined;
}

export class NewerRecordError extends Error {
  override name = 'NewerRecordError';
}

/** The record to store in place of another. It throws rather than replace what a later version wrote. */
export function changed<Value>(
  format: Format<Value>,
  stored: unknown,
  change: (value: Value | undefined) => Value,
): Value & { version: number } {
  const opened = format.open(stored);
  if (opened.status === 'newer') throw new NewerRecordError('A newer Sidecaster wrote this record.');
  return format.stamp(change(opened.status === 'open' ? opened.value : undefined));
}
