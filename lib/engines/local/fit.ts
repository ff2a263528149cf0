import type { Computer } from './computer';
import { localModels, type Build, type LocalModel } from './models';
import type { Stored } from './stored-models';

/** Why a model cannot be used on this computer. */
export type Obstacle = { code: 'noWebGpu' | 'gpuTooSmall' } | { code: 'storageFull'; shortMB: number };

/** A card with its own memory, or a share of an older laptop's, cannot be counted on for more. */
const UNKNOWN_CARD_MB = 3000;

export const buildFor = (model: LocalModel, { gpu }: Computer): Build => ({
  model,
  precision: model.runsOn === 'gpu' && gpu?.has16Bit ? 'f16' : 'f32',
});

export function obstacleTo(model: LocalModel, computer: Computer, stored?: Stored): Obstacle | null {
  const { gpu, freeMB } = computer;
  if (model.runsOn === 'gpu') {
    if (!gpu) return { code: 'noWebGpu' };
    if (gpu.bufferMiB < model.bufferMiB || (model.runtime === 'webllm' && !gpu.suitsWebLlm))
      return { code: 'gpuTooSmall' };
  }
  if (stored?.complete) return null;
  const shortMB = model.downloadMB[buildFor(model, computer).precision] - (stored?.sizeMB ?? 0) - freeMB;
  return shortMB > 0 ? { code: 'storageFull', shortMB } : null;
}

/** The largest model that is likely to run well, or null where the facts alone are the better choice. */
export function recommendedModel(computer: Computer, stored: Record<string, Stored> = {}): LocalModel | null {
  const { gpu } = computer;
  if (!gpu || gpu.isSoftware) return null;
  // Only on Apple's chips is main memory known to be the card's too.
  const budgetMB = Math.min(computer.memoryMB / 3, gpu.vendor === 'apple' ? Infinity : UNKNOWN_CARD_MB);
  const needOf = (model: LocalModel): number => model.memoryMB[buildFor(model, computer).precision];
  // The facts come from the record, so a model that also reads the frame is slower for little gain.
  const fitting = localModels
    .filter(
      (model) =>
        !model.small &&
        !model.sees &&
        needOf(model) <= budgetMB &&
        !obstacleTo(model, computer, stored[model.id]),
    )
    .sort((a, b) => needOf(b) - needOf(a));
  return fitting[0] ?? null;
}

/** What to offer when a model proves too large: the next one down that runs on the same device. */
export function smallerModel(than: LocalModel): LocalModel | null {
  const smaller = localModels.filter(
    (model) => model.runsOn === than.runsOn && model.memoryMB.f16 <= 0.75 * than.memoryMB.f16,
  );
  return smaller.sort((a, b) => b.memoryMB.f16 - a.memoryMB.f16)[0] ?? null;
}
