import { resolve } from 'node:path';
import { InputError } from '../../lib/match/game';

export const RECIPES = ['t5', 'vision'] as const;
export const ABLATIONS = ['image', 'record'] as const;

export type Recipe = (typeof RECIPES)[number];

/** Everything that shapes a run, so two runs with the same settings and examples are the same run. */
export interface Settings {
  recipe: Recipe;
  base: string;
  steps: number;
  rate: number;
  dropout: number;
  batch: number;
  every: number;
  seed: number;
  encoder?: string;
  grid?: number;
  projection?: string;
  /** Left out, it follows CUDA. */
  quantize?: boolean;
  ablate?: (typeof ABLATIONS)[number];
}

export type Choices = Partial<Settings> & Pick<Settings, 'recipe' | 'seed'>;

/** The paper's appendix B. Where it is silent: Trainer's batch for T5, and MiniGPT-4's second stage for the rest. */
export const DEFAULTS = {
  t5: { base: 'google-t5/t5-base', steps: 10_000, rate: 0.001, dropout: 0.5, batch: 8 },
  vision: {
    base: 'meta-llama/Llama-2-7b-hf',
    steps: 1000,
    rate: 0.00003,
    dropout: 0.1,
    batch: 12,
    encoder: 'Salesforce/blip2-flan-t5-xxl',
    grid: 4,
  },
};

const VISION_ONLY = ['encoder', 'grid', 'projection', 'quantize', 'ablate'] as const;

export function settingsOf(choices: Choices): Settings {
  const misplaced = choices.recipe === 't5' && VISION_ONLY.find((name) => choices[name] !== undefined);
  if (misplaced) throw new InputError(`--${misplaced} is only used with --recipe vision.`);
  const settings = { ...DEFAULTS[choices.recipe], ...choices };
  return {
    every: Math.max(50, Math.ceil(settings.steps / 20)),
    ...settings,
    ...(choices.projection && { projection: resolve(choices.projection) }),
  };
}
