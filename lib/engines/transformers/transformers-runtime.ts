import {
  AutoModelForCausalLM,
  AutoModelForImageTextToText,
  AutoProcessor,
  AutoTokenizer,
  env,
  InterruptableStoppingCriteria,
  RawImage,
  TextStreamer,
  type PreTrainedModel,
  type PreTrainedTokenizer,
  type Processor,
} from '@huggingface/transformers';
import type { Question } from '../local/messages';
import { SAMPLING, type Build } from '../local/models';
import type { Runtime } from '../local/runtime';
import { storedFetch } from './stored-fetch';

/** A 16:9 frame of this width is 336 tokens for Qwen3.5. The full 1,280 would be 920. */
const FRAME_WIDTH = 768;

interface Parts {
  network: PreTrainedModel;
  tokenizer: PreTrainedTokenizer;
  /** Only a model that sees has one. */
  processor?: Processor;
}

async function loadParts({ model, precision }: Build): Promise<Parts> {
  // On the processor, ONNX Runtime multiplies 8-bit weights several times faster than 4-bit ones.
  const options =
    model.runsOn === 'cpu'
      ? ({ device: 'wasm', dtype: 'q8' } as const)
      : ({ device: 'webgpu', dtype: precision === 'f16' ? 'q4f16' : 'q4' } as const);
  // The small files come first, so that a wrong one is found before the weights are fetched.
  if (!model.sees) {
    const tokenizer = await AutoTokenizer.from_pretrained(model.id);
    return { tokenizer, network: await AutoModelForCausalLM.from_pretrained(model.id, options) };
  }
  const processor = await AutoProcessor.from_pretrained(model.id);
  const network = await AutoModelForImageTextToText.from_pretrained(model.id, options);
  return { processor, tokenizer: processor.tokenizer!, network };
}

async function imageOf(frame: string): Promise<RawImage> {
  const image = await RawImage.fromBlob(await (await fetch(frame)).blob());
  if (image.width <= FRAME_WIDTH) return image;
  return image.resize(FRAME_WIDTH, Math.round((image.height * FRAME_WIDTH) / image.width));
}

async function inputsOf({ prompt, frame }: Question, { tokenizer, processor }: Parts): Promise<object> {
  // A question may spell out a marker such as <|im_end|>, which must stay text.
  const user = prompt.user.replace(/<(?=\S+>)/g, '< ');
  const messages = [
    { role: 'system', content: prompt.system },
    { role: 'user', content: frame ? [{ type: 'image' }, { type: 'text', text: user }] : user },
  ];
  const template = { tokenize: false, add_generation_prompt: true, enable_thinking: false } as const;
  const text = (processor ?? tokenizer).apply_chat_template(messages, template) as string;
  return frame && processor
    ? processor(text, await imageOf(frame))
    : tokenizer(text, { add_special_tokens: false });
}

/** On the processor a whole answer runs as one task, during which the worker would not hear Stop. */
function pauseBetweenTokens(network: PreTrainedModel): void {
  const forward = network.forward.bind(network);
  network.forward = async (inputs) => {
    await new Promise((resolve) => setTimeout(resolve));
    return forward(inputs);
  };
}

/** A repository's settings may name only the end of a text, and the tokenizer's is the end of a turn. */
function stopTokensOf({ network, tokenizer }: Parts): number[] {
  const named = [network.generation_config?.eos_token_id, tokenizer.eos_token_id];
  return named.flat().filter((token) => typeof token === 'number');
}

export const transformersRuntime: Runtime = async (build, loading) => {
  env.allowLocalModels = false;
  env.useBrowserCache = false;
  env.fetch = storedFetch(build, loading);
  // Both are needed for the bundled ONNX runtime to be used: the default is to import one from a CDN.
  env.useWasmCache = false;
  env.backends.onnx.wasm!.wasmPaths = undefined;

  const parts = await loadParts(build);
  if (build.model.runsOn === 'cpu') pauseBetweenTokens(parts.network);

  return async (question, onToken) => {
    const stopper = new InterruptableStoppingCriteria();
    let text = '';
    let tokens = 0;
    const flush = (): void => {
      if (!onToken(text)) stopper.interrupt();
      text = '';
    };
    const streamer = new TextStreamer(parts.tokenizer, {
      skip_prompt: true,
      callback_function: (words) => void (text += words),
      // It is called just before the token's text, if any, is given.
      token_callback_function() {
        tokens++;
        queueMicrotask(flush);
      },
    });
    await parts.network.generate({
      ...(await inputsOf(question, parts)),
      max_new_tokens: SAMPLING.mostTokens,
      eos_token_id: stopTokensOf(parts),
      do_sample: true,
      temperature: SAMPLING.temperature,
      streamer,
      stopping_criteria: stopper,
    });
    if (text) flush();
    return tokens < SAMPLING.mostTokens ? 'finished' : 'cutOff';
  };
};
