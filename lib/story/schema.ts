import * as z from 'zod/mini';
import type { Statement, Story } from './statement';

const envelope = z.looseObject({
  kind: z.string(),
  variant: z.int(),
  events: z.array(z.object({ type: z.string(), timestamp: z.number() })),
});

/** Checks what every statement has. Whether the rest can be worded shows when it is: see `tryTell`. */
export const statementSchema = z.custom<Statement>((value) => envelope.safeParse(value).success);

export const storySchema: z.ZodMiniType<Story, Story> = z.object({
  headline: statementSchema,
  statements: z.array(statementSchema),
  taught: z.optional(z.array(statementSchema)),
});
