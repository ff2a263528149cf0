import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { TRAINING_FILE } from '../train/run-folder';

export const holdsTraining = (path: string): boolean => existsSync(join(path, TRAINING_FILE));

export const isFolderName = (entry: string): boolean => /[/\\]/.test(entry) || holdsTraining(entry);

/** Names, in any case, and the folders of trained models, whose case and spaces matter. */
export function systemList(typed: string): string[] {
  const entries = typed
    .split(/[,;]/)
    .map((entry) => entry.trim())
    .flatMap((entry) => (holdsTraining(entry) ? entry : entry.split(/\s+/)))
    .filter(Boolean);
  return [...new Set(entries.map((entry) => (isFolderName(entry) ? entry : entry.toLowerCase())))];
}
