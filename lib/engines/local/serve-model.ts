/// <reference types="@webgpu/types" />
import { EngineError } from '../engine-error';
import type { ToWorker } from './messages';
import { createModelHost } from './model-host';
import type { Runtime } from './runtime';

/** Neither runtime hands out its device, and after losing it they may hang, or write nonsense from empty buffers. */
function watchDevices(onFailure: (error: EngineError) => void): void {
  if (typeof GPUAdapter === 'undefined') return;
  const { requestDevice } = GPUAdapter.prototype;
  GPUAdapter.prototype.requestDevice = async function (descriptor) {
    const device = await requestDevice.call(this, descriptor);
    void device.lost.then(({ message }) => onFailure(new EngineError('gpuLost', { detail: message })));
    device.addEventListener('uncapturederror', ({ error }) => {
      if (error instanceof GPUOutOfMemoryError) onFailure(new EngineError('outOfMemory'));
    });
    return device;
  };
}

/** Makes this worker the host of one model. */
export function serveModel(runtime: Runtime): void {
  const host = createModelHost(runtime, (message) => self.postMessage(message));
  watchDevices(host.fail);
  self.addEventListener('message', (event: MessageEvent<ToWorker>) => host.receive(event.data));
}
