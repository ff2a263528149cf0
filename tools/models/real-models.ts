import { join } from 'node:path';
import { PROJECT_ROOT } from '../browser/launch';

export const MODELS_DIR = join(PROJECT_ROOT, '.cache/models');

/** Trained models that are small enough for any processor. */
export const realModels = {
  text: 'HuggingFaceTB/SmolLM2-360M-Instruct',
  vision: 'HuggingFaceTB/SmolVLM-256M-Instruct',
};

export const convertedFolderOf = (repository: string): string => join(MODELS_DIR, repository);
