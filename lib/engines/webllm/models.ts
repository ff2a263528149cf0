export interface LocalModel {
  /** WebLLM's id, less the suffix that names the build. */
  id: string;
  name: string;
  /** Estimated from the parameter count at 4.5 bits a weight; WebLLM publishes no download sizes. */
  downloadGB: number;
  /** WebLLM's own figures, for the 16-bit and the 32-bit build. */
  memoryMB: Record<Precision, number>;
  sees: boolean;
  /** Reasons before it answers unless told not to. */
  thinks: boolean;
}

export type Precision = 'f16' | 'f32';

export const localModels: readonly LocalModel[] = [
  {
    id: 'Llama-3.2-1B-Instruct',
    name: 'Llama 3.2 1B',
    downloadGB: 0.7,
    memoryMB: { f16: 879, f32: 1129 },
    sees: false,
    thinks: false,
  },
  {
    id: 'Qwen3.5-2B',
    name: 'Qwen3.5 2B',
    downloadGB: 1.1,
    memoryMB: { f16: 2245, f32: 2592 },
    sees: false,
    thinks: true,
  },
  {
    id: 'Qwen3.5-4B',
    name: 'Qwen3.5 4B',
    downloadGB: 2.3,
    memoryMB: { f16: 3868, f32: 4680 },
    sees: false,
    thinks: true,
  },
  {
    id: 'Phi-3.5-vision-instruct',
    name: 'Phi-3.5 Vision',
    downloadGB: 2.4,
    memoryMB: { f16: 4522, f32: 7051 },
    sees: true,
    thinks: false,
  },
];

export function findLocalModel(id: string | null): LocalModel | null {
  return localModels.find((model) => model.id === id) ?? null;
}

export function buildIdOf(model: LocalModel, precision: Precision): string {
  return `${model.id}-q4${precision}_1-MLC`;
}
