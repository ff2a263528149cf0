import * as z from 'zod/mini';
import { riotEventSchema } from '../dataset/records';
import { validate } from '../../lib/match/validate';
import type { Example } from '../dataset/examples-file';

const demoSchema = z.object({
  highlights: z
    .array(z.object({ description: z.string(), gameData: riotEventSchema, commentary: z.string() }))
    .check(z.minLength(1)),
});

const NOT_RIOTS = ['matchId', 'teams'];

export const isDemo = (file: unknown): boolean =>
  typeof file === 'object' && file !== null && 'highlights' in file;

/** The examples of the paper's own demo page. Its generated lines become the system `published`. */
export const demoExamples = (file: unknown, name: string): Example[] =>
  validate(demoSchema, file, name).highlights.map(({ description, gameData, commentary }) => ({
    record: riotEventSchema.parse(
      Object.fromEntries(Object.entries(gameData).filter(([key]) => !NOT_RIOTS.includes(key))),
    ),
    commentary: description.replace(/^\[Subtitle\]\s*/, ''),
    outputs: { published: commentary.replace(/<\/?span\b[^<>]*>|^…\s*/g, '') },
  }));
