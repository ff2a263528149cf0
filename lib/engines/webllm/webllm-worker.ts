import { MLCEngine } from '@mlc-ai/web-llm';
import { EngineError } from '../engine-error';
import { serveModel } from '../local/serve-model';
import { webllmRuntime } from './webllm-runtime';

// WebLLM's own worker client would put a second copy of the 6 MB package on the panel's thread.
serveModel((build, loading) => {
  // WebLLM fetches every file through this, and reports only whole ones: on a slow line that looks like a stall.
  Cache.prototype.add = async function (request) {
    const { url } = new Request(request);
    if (!(await loading.download(this, url)))
      throw new EngineError('downloadFailed', { detail: `404: ${url}` });
  };
  return webllmRuntime(new MLCEngine())(build, loading);
});
