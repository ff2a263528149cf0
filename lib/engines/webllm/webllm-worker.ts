import {
  deleteChatConfigInCache,
  deleteModelInCache,
  deleteModelWasmInCache,
  MLCEngine,
} from '@mlc-ai/web-llm';
import type { ToWorker } from './messages';
import { createModelHost } from './model-host';

// WebLLM's own worker client would put a second copy of the 6 MB package on the panel's thread.
const receive = createModelHost({
  engine: new MLCEngine(),
  deleteDownload: (buildId) =>
    Promise.allSettled(
      [deleteChatConfigInCache, deleteModelWasmInCache, deleteModelInCache].map((remove) => remove(buildId)),
    ),
  post: (message) => self.postMessage(message),
});

self.addEventListener('message', (event: MessageEvent<ToWorker>) => receive(event.data));
