// A worker with Transformers.js and nothing of the extension. It answers a prompt with one message at its first token.
import { AutoModelForCausalLM, AutoTokenizer, env, TextStreamer } from '@huggingface/transformers';
import type { Prompt } from '../../lib/engines/engine';

env.useBrowserCache = false;
env.useWasmCache = false;
env.backends.onnx.wasm!.wasmPaths = `${location.origin}/`;

const loading = Promise.all([
  AutoTokenizer.from_pretrained(self.name),
  AutoModelForCausalLM.from_pretrained(self.name, { device: 'wasm', dtype: 'q8' }),
]);

self.onmessage = async ({ data: { system, user } }: MessageEvent<Prompt>): Promise<void> => {
  const [tokenizer, network] = await loading;
  const messages = [
    { role: 'system', content: system },
    { role: 'user', content: user },
  ];
  await network.generate({
    ...(tokenizer.apply_chat_template(messages, {
      add_generation_prompt: true,
      return_dict: true,
    }) as object),
    max_new_tokens: 1,
    streamer: new TextStreamer(tokenizer, {
      skip_prompt: true,
      callback_function: () => {},
      token_callback_function: () => self.postMessage('token'),
    }),
  });
};
