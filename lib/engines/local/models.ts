/** A card without `shader-f16` gets the 32-bit build, and so does the processor. */
export type Precision = 'f16' | 'f32';

export interface LocalModel {
  /** WebLLM's id less the suffix that names the build, or a repository of ONNX files. */
  id: string;
  name: string;
  runtime: 'webllm' | 'transformers';
  runsOn: 'gpu' | 'cpu';
  licence: { name: string; page: string };
  downloadMB: Record<Precision, number>;
  memoryMB: Record<Precision, number>;
  /** The storage buffer it must be able to bind. WebLLM asks for 1,024 MiB and otherwise takes only 128. */
  bufferMiB: number;
  sees: boolean;
  /** Reasons before it answers unless told not to. */
  thinks: boolean;
  /** Gets the short prompt. A model of this size made the card worse, so none is recommended (docs/figures.md). */
  small: boolean;
  /** For WebLLM, whose converted copies can have another model's: Qwen3.5's are Qwen2's, which it uses for words. */
  stopTokens?: number[];
}

/** One model in one precision: what a worker loads. */
export interface Build {
  model: LocalModel;
  precision: Precision;
}

export const HUB = 'https://huggingface.co/';

const apache = (repository: string): LocalModel['licence'] => ({
  name: 'Apache 2.0',
  page: HUB + repository,
});
const inBoth = (size: number): Record<Precision, number> => ({ f16: size, f32: size });
const webllm = {
  runtime: 'webllm',
  runsOn: 'gpu',
  bufferMiB: 1024,
  sees: false,
  thinks: false,
  small: false,
} as const;
const onCpu = {
  runtime: 'transformers',
  runsOn: 'cpu',
  bufferMiB: 0,
  sees: false,
  thinks: false,
  small: true,
} as const;

/** `<|im_end|>` and `<|endoftext|>`. */
const QWEN_3_5_STOPS = [248046, 248044];

/** docs/local-models.md says where each figure comes from. */
export const localModels: readonly LocalModel[] = [
  {
    ...webllm,
    id: 'Qwen3.5-2B',
    stopTokens: QWEN_3_5_STOPS,
    name: 'Qwen3.5 2B',
    licence: apache('Qwen/Qwen3.5-2B'),
    downloadMB: inBoth(1100),
    memoryMB: { f16: 2245, f32: 2592 },
    small: true,
    thinks: true,
  },
  {
    ...webllm,
    id: 'Qwen3.5-4B',
    stopTokens: QWEN_3_5_STOPS,
    name: 'Qwen3.5 4B',
    licence: apache('Qwen/Qwen3.5-4B'),
    downloadMB: inBoth(2400),
    memoryMB: { f16: 3868, f32: 4680 },
    thinks: true,
  },
  {
    id: 'onnx-community/Qwen3.5-2B-ONNX-OPT',
    name: 'Qwen3.5 2B Vision',
    runtime: 'transformers',
    runsOn: 'gpu',
    licence: apache('Qwen/Qwen3.5-2B'),
    downloadMB: { f16: 1600, f32: 1800 },
    memoryMB: { f16: 2600, f32: 3100 },
    bufferMiB: 256,
    sees: true,
    thinks: true,
    small: false,
  },
  {
    ...webllm,
    id: 'Phi-3.5-vision-instruct',
    stopTokens: [2, 32000, 32001, 32007],
    name: 'Phi-3.5 Vision',
    licence: { name: 'MIT', page: `${HUB}microsoft/Phi-3.5-vision-instruct` },
    downloadMB: inBoth(2800),
    memoryMB: { f16: 4522, f32: 7051 },
    sees: true,
  },
  {
    ...webllm,
    id: 'Llama-3.2-1B-Instruct',
    stopTokens: [128001, 128008, 128009],
    name: 'Llama 3.2 1B',
    licence: { name: 'Llama 3.2 licence', page: `${HUB}meta-llama/Llama-3.2-1B-Instruct` },
    downloadMB: inBoth(700),
    memoryMB: { f16: 879, f32: 1129 },
    bufferMiB: 128,
    small: true,
  },
  {
    ...onCpu,
    id: 'onnx-community/Qwen3-0.6B-ONNX',
    name: 'Qwen3 0.6B',
    licence: apache('Qwen/Qwen3-0.6B'),
    downloadMB: inBoth(630),
    memoryMB: inBoth(1900),
    thinks: true,
  },
  {
    ...onCpu,
    id: 'HuggingFaceTB/SmolLM2-360M-Instruct',
    name: 'SmolLM2 360M',
    licence: apache('HuggingFaceTB/SmolLM2-360M-Instruct'),
    downloadMB: inBoth(370),
    memoryMB: inBoth(1100),
  },
];

export function findLocalModel(id: string | null): LocalModel | null {
  return localModels.find((model) => model.id === id) ?? null;
}

export const webllmIdOf = ({ model, precision }: Build): string => `${model.id}-q4${precision}_1-MLC`;

/** The address that all of a build's weights and settings start with. */
export const folderOf = (build: Build): string =>
  `${HUB}${build.model.runtime === 'webllm' ? `mlc-ai/${webllmIdOf(build)}` : build.model.id}/resolve/main/`;

/** Low, since a model that wanders is withheld more; not zero, so that Retry differs. */
export const SAMPLING = { temperature: 0.3, topP: 0.9, mostTokens: 300 };
