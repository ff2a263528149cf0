/// <reference types="@webgpu/types" />
import type { Precision } from './models';

/**
 * The build that this computer can run, or null without WebGPU. Many of WebLLM's 16-bit records do not declare
 * that they need `shader-f16`, and would fail only after the download.
 */
export async function detectPrecision(): Promise<Precision | null> {
  const gpu: GPU | undefined = navigator.gpu;
  const adapter = await gpu?.requestAdapter({ powerPreference: 'high-performance' }).catch(() => null);
  if (!adapter) return null;
  return adapter.features.has('shader-f16') ? 'f16' : 'f32';
}
