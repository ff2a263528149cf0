import type { Computer } from './computer';
import { localModels, type Build, type LocalModel } from './models';
import type { Stored } from './stored-models';

/** Why a model cannot be used on this computer. */
export type Obstacle = { code: 'noWebGpu' | 'beyondBrowser' } | { code: 'storageFull'; shortMB: number };

/** A card with its own memory, or a share of an older laptop's, cannot be counted on for more. */
const UNKNOWN_CARD_MB = 3000;

export const buildFor = (model: LocalModel, { gpu }: Computer): Build => ({
  model,
  precision: model.runsOn === 'gpu' && gpu?.has16Bit ? 'f16' : 'f32',
});

/** What keeps a model from running here, however much disk there is. */
function missingSupport(model: LocalModel, { gpu, hasJspi }: Computer): 'noWebGpu' | 'beyondBrowser' | null {
  if (model.runsOn === 'gpu' && !gpu) return 'noWebGpu';
  const runtimeStarts = model.runtime === 'webllm' ? gpu?.suitsWebLlm : hasJspi;
  return runtimeStarts && (gpu?.bufferMiB ?? 0) >= model.bufferMiB ? null : 'beyondBrowser';
}

export function obstacleTo(model: LocalModel, computer: Computer, stored?: Stored): Obstacle | null {
  const code = missingSupport(model, computer);
  if (code) return { code };
  if (stored?.complete) return null;
  // While its pieces are joined a file is stored twice, and an ONNX model is mostly one file.
  const copies = model.runtime === 'transformers' ? 2 : 1;
  const neededMB = copies * model.downloadMB[buildFor(model, computer).precision];
  const shortMB = neededMB - (stored?.sizeMB ?? 0) - computer.freeMB;
  return shortMB > 0 ? { code: 'storageFull', shortMB } : null;
}

/** The models to show first: the most capable kind of which any can run here. */
export function offeredModels(computer: Computer): LocalModel[] {
  const runnable = localModels.filter((model) => !missingSupport(model, computer));
  const onCard = runnable.filter((model) => model.runsOn === 'gpu' && !computer.gpu?.isSoftware);
  const kinds = [
    onCard.filter((model) => !model.small),
    onCard,
    runnable.filter((model) => model.runsOn === 'cpu'),
  ];
  return kinds.find((models) => models.length > 0) ?? [];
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
export function smallerModel(than: LocalModel, computer: Computer): LocalModel | null {
  const smaller = localModels.filter(
    (model) =>
      model.runsOn === than.runsOn &&
      model.memoryMB.f16 <= 0.75 * than.memoryMB.f16 &&
      !missingSupport(model, computer),
  );
  return smaller.sort((a, b) => b.memoryMB.f16 - a.memoryMB.f16)[0] ?? null;
}
