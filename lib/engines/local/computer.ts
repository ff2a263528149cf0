/// <reference types="@webgpu/types" />

export interface Gpu {
  vendor: string;
  has16Bit: boolean;
  /** The browser draws on the processor, far too slowly for a real model. */
  isSoftware: boolean;
  bufferMiB: number;
  /** It has the shader limits without which WebLLM refuses to start. Firefox gives 9 storage buffers on any card. */
  suitsWebLlm: boolean;
}

/** What can be known before a download. WebGPU does not tell how much memory a card has. */
export interface Computer {
  gpu: Gpu | null;
  /** WebAssembly's promise integration, which our build of ONNX Runtime needs: Chrome 137, Firefox 153. */
  hasJspi: boolean;
  /** Main memory, as the browser rounds it. */
  memoryMB: number;
  freeMB: number;
}

/** For browsers that do not tell. */
const USUAL_MEMORY_GB = 8;

async function inspectGpu(): Promise<Gpu | null> {
  const gpu: GPU | undefined = navigator.gpu;
  const adapter = await gpu?.requestAdapter({ powerPreference: 'high-performance' }).catch(() => null);
  if (!adapter) return null;
  const { limits, features } = adapter;
  // Chrome has it from version 127.
  const info: GPUAdapterInfo | undefined = adapter.info;
  return {
    vendor: info?.vendor ?? '',
    // Many of WebLLM's 16-bit records do not declare this need, and would fail only after the download.
    has16Bit: features.has('shader-f16'),
    isSoftware: info?.isFallbackAdapter ?? false,
    bufferMiB: Math.min(limits.maxBufferSize, limits.maxStorageBufferBindingSize) / 2 ** 20,
    suitsWebLlm:
      limits.maxComputeWorkgroupStorageSize >= 32_768 && limits.maxStorageBuffersPerShaderStage >= 10,
  };
}

export async function inspectComputer(): Promise<Computer> {
  const [gpu, storage] = await Promise.all([inspectGpu(), navigator.storage.estimate().catch(() => null)]);
  const { deviceMemory = USUAL_MEMORY_GB } = navigator as { deviceMemory?: number };
  return {
    gpu,
    hasJspi: 'Suspending' in WebAssembly,
    memoryMB: deviceMemory * 1024,
    freeMB: ((storage?.quota ?? Infinity) - (storage?.usage ?? 0)) / 1e6,
  };
}
