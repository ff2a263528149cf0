import { dirname, join, resolve } from 'node:path';
import * as z from 'zod/mini';
import { isGameId } from '../../lib/match/game-id';
import { recordPath } from '../../lib/sources/bundle/bundle';
import { packGame, unpackGame } from '../../lib/match/game-file';
import { InputError, type Game } from '../../lib/match/game';
import { riotEventSchema } from './records';
import { validate } from '../../lib/match/validate';
import { checkVersion, FORMAT_VERSION } from '../eval/journal';
import { isFile, parseJson, readText, writeWhole } from './text-file';

export const EXAMPLES_FILE = 'examples.jsonl';

const systemNameSchema = z.string().check(z.regex(/^[a-z\d][\w.-]{0,39}$/i));

const exampleSchema = z.looseObject({
  record: riotEventSchema,
  linearized: z.optional(z.string()),
  /** The caster's words. */
  commentary: z.string(),
  /** Relative to the file. */
  image: z.nullish(z.string()),
  game: z.nullish(z.string().check(z.refine(isGameId))),
  playedAt: z.nullish(z.number()),
  /** Commentary that was generated elsewhere, by the name of its system. */
  outputs: z.optional(z.record(systemNameSchema, z.string())),
});

export type Example = z.infer<typeof exampleSchema>;

/** Takes the file or its folder. Images come back as absolute paths. */
export function readExamples(source: string): { examples: Example[]; folder: string } {
  const path = isFile(source) || /\.jsonl(\.gz)?$/i.test(source) ? source : join(source, EXAMPLES_FILE);
  const folder = dirname(path);
  const examples = readText(path)
    .split(/\r\n?|\n/)
    .flatMap((line, index) => {
      if (!line.trim()) return [];
      const where = `Line ${index + 1} of ${path}`;
      const stored = parseJson(line, where);
      checkVersion(stored, path);
      const example = validate(exampleSchema, stored, where);
      return [{ ...example, image: example.image ? resolve(folder, example.image) : null }];
    });
  if (examples.length === 0) throw new InputError(`${path} has no examples.`);
  return { examples, folder };
}

export function writeExamples(path: string, examples: Example[]): void {
  writeWhole(
    path,
    examples.map((example) => `${JSON.stringify({ ...example, version: FORMAT_VERSION })}\n`).join(''),
  );
}

/** The game goes beside its examples, since our systems and the fact check need more than one record. */
export function saveGame(folder: string, game: Game): void {
  writeWhole(join(folder, recordPath(game.id)), JSON.stringify(packGame(game)));
}

export function savedGame(folder: string, gameId: string): Game | null {
  const path = join(folder, recordPath(gameId));
  return isFile(path) ? unpackGame(parseJson(readText(path), path)) : null;
}
