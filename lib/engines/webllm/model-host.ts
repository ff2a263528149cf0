import type { ChatCompletionRequestStreaming, MLCEngineInterface } from '@mlc-ai/web-llm';
import type { FailureCode } from '../engine-error';
import type { FromWorker, ToWorker, WriteMessage } from './messages';

export interface ModelHostOptions {
  engine: Pick<
    MLCEngineInterface,
    'reload' | 'chatCompletion' | 'interruptGenerate' | 'setInitProgressCallback'
  >;
  deleteDownload: (buildId: string) => Promise<unknown>;
  post: (message: FromWorker) => void;
}

const damagedFile = /CompileError|SyntaxError|LinkError|IntegrityError|RangeError/;

/** The worker's side: loads the model once and answers requests one at a time. */
export function createModelHost({
  engine,
  deleteDownload,
  post,
}: ModelHostOptions): (message: ToWorker) => void {
  const wanted = new Set<number>();
  let queue = Promise.resolve();
  let loaded = false;
  let failed = false;
  engine.setInitProgressCallback(({ progress }) => post({ type: 'loading', progress }));

  async function answer(request: WriteMessage): Promise<void> {
    const { id } = request;
    if (!loaded) {
      post({ type: 'loading', progress: 0 });
      await engine.reload(request.buildId);
      loaded = true;
    }
    if (!wanted.has(id)) return;
    post({ type: 'started', id });
    // A stream left unfinished keeps WebLLM's lock, so a stopped one is read to its end.
    // https://github.com/mlc-ai/web-llm/issues/447
    for await (const chunk of await engine.chatCompletion(chatRequestOf(request))) {
      if (wanted.has(id)) post({ type: 'text', id, text: chunk.choices[0]?.delta.content ?? '' });
      else engine.interruptGenerate();
    }
    wanted.delete(id);
    post({ type: 'done', id });
  }

  async function fail(error: unknown, buildId: string): Promise<void> {
    failed = true;
    const detail = String(error);
    // WebLLM caches whatever was served, so a portal's HTML page would fail every later load too.
    if (!loaded && damagedFile.test(detail)) await deleteDownload(buildId);
    post({ type: 'failed', code: codeOf(detail, loaded), detail: detail.slice(0, 300) });
  }

  return (message) => {
    if (message.type === 'stop') return void wanted.delete(message.id);
    wanted.add(message.id);
    queue = queue
      .then(() => (failed ? undefined : answer(message)))
      .catch((error: unknown) => fail(error, message.buildId));
  };
}

function chatRequestOf({ prompt, frame, thinks }: WriteMessage): ChatCompletionRequestStreaming {
  return {
    stream: true,
    max_tokens: 400,
    messages: [
      { role: 'system', content: prompt.system },
      {
        role: 'user',
        content: frame
          ? [
              { type: 'text', text: prompt.user },
              { type: 'image_url', image_url: { url: frame } },
            ]
          : prompt.user,
      },
    ],
    // WebLLM does this by writing an empty think block, which would confuse any other model.
    ...(thinks && { extra_body: { enable_thinking: false } }),
  };
}

function codeOf(detail: string, loaded: boolean): FailureCode {
  if (/QuotaExceeded|quota exceeded/i.test(detail)) return 'storageFull';
  if (/WebGPUNot(Available|Found)|compatible GPU|Cannot initialize runtime/i.test(detail)) return 'noWebGpu';
  // On losing the device WebLLM unloads the model, so the error that follows may name only that.
  if (/device.*lost|out of memory|ModelNotLoaded|disposed|mapAsync/i.test(detail)) return 'gpuLost';
  if (!loaded && (damagedFile.test(detail) || /fetch|network|cache/i.test(detail))) return 'downloadFailed';
  return 'localFailure';
}
