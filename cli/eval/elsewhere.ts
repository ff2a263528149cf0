import * as z from 'zod/mini';
import type { Prompt } from '../../lib/engines/engine';
import { InputError } from '../../lib/match/game';
import { checksumOf } from '../checksum';
import { requireFile, writeWhole } from '../dataset/text-file';
import { readJournal } from './journal';
import type { Model } from './model';

/** It names no system or moment, and an answer to a prompt that has since changed fits nothing. */
const idOf = ({ system, user }: Prompt): string => checksumOf([system, user]).slice(0, 10);

/** Stands in for a model and keeps what it is asked, to be answered somewhere else. */
export function promptCollector(): Model & { save(path: string): number } {
  const prompts = new Map<string, Prompt>();
  return {
    name: 'prompts',
    async ask(prompt) {
      prompts.set(idOf(prompt), prompt);
      return { text: '', sawFrame: false };
    },
    save(path) {
      writeWhole(path, [...prompts].map(([id, prompt]) => `${JSON.stringify({ id, ...prompt })}\n`).join(''));
      return prompts.size;
    },
  };
}

/** A model whose answers are in a file, a `{ id, text }` a line. */
export function modelOnFile(path: string, name: string | undefined): Model {
  if (!name?.trim()) throw new InputError(`Say which model wrote ${path}, with --model.`);
  requireFile(path);
  const lines = readJournal(path, z.object({ id: z.string(), text: z.string() }));
  const answers = new Map(lines.map(({ id, text }) => [id.trim().toLowerCase(), text]));
  return {
    name: name.trim(),
    async ask(prompt) {
      const text = answers.get(idOf(prompt));
      if (text === undefined)
        throw new InputError(
          `${path} has no answer to prompt ${idOf(prompt)}. Use the options that wrote the prompts.`,
        );
      return { text, sawFrame: false };
    },
  };
}
