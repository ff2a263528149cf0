import type { ChatCompletionRequestStreaming, MLCEngineInterface } from '@mlc-ai/web-llm';
import type { Ending } from '../answer-buffer';
import type { Question } from '../local/messages';
import { SAMPLING, webllmIdOf } from '../local/models';
import type { Runtime } from '../local/runtime';

type WebLlm = Pick<
  MLCEngineInterface,
  'reload' | 'chatCompletion' | 'interruptGenerate' | 'setInitProgressCallback'
>;

function chatRequestOf(
  { prompt, frame, grammar }: Question,
  thinks: boolean,
): ChatCompletionRequestStreaming {
  return {
    stream: true,
    max_tokens: SAMPLING.mostTokens,
    temperature: SAMPLING.temperature,
    top_p: SAMPLING.topP,
    messages: [
      { role: 'system', content: prompt.system },
      {
        role: 'user',
        content: frame
          ? [
              { type: 'image_url', image_url: { url: frame } },
              { type: 'text', text: prompt.user },
            ]
          : prompt.user,
      },
    ],
    ...(grammar && { response_format: { type: 'grammar', grammar } }),
    // WebLLM does this by writing an empty think block, which would confuse any other model.
    ...(thinks && { extra_body: { enable_thinking: false } }),
  };
}

export function webllmRuntime(engine: WebLlm): Runtime {
  return async (build, { onProgress }) => {
    engine.setInitProgressCallback(({ progress }) => onProgress(progress));
    await engine.reload(webllmIdOf(build), { conv_config: { stop_token_ids: build.model.stopTokens } });
    return async (question, onToken) => {
      let ending: Ending = 'finished';
      // A stream left unfinished keeps WebLLM's lock, so a stopped one is read to its end.
      // https://github.com/mlc-ai/web-llm/issues/447
      for await (const chunk of await engine.chatCompletion(chatRequestOf(question, build.model.thinks))) {
        if (!onToken(chunk.choices[0]?.delta.content ?? '')) engine.interruptGenerate();
        if (chunk.choices[0]?.finish_reason === 'length') ending = 'cutOff';
      }
      return ending;
    };
  };
}
