import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { listModels } from '../../lib/engines/remote/list-models';
import { createRemoteEngine } from '../../lib/engines/remote/remote-engine';
import { dataPath, describeWithData } from '../shared-data';
import { ask, useProviderStandIn } from '../stand-ins/provider-client';

const failed = (code: string, words: string) => ({
  text: '',
  error: { code, detail: expect.stringContaining(words) },
});
const answered = (text: string) => ({ text, error: undefined });

const generations = {
  'anthropic-bad-parameter.400.json': failed('rejected', 'effort level'),
  'anthropic-stream.200.sse': answered('2'),
  'anthropic-unknown-model.404.json': failed('unknownModel', 'claude-sonet'),
  'gemini-stream.200.sse': answered('The capital of France is Paris.\n'),
  'gemini-unknown-model.404.json': failed('unknownModel', 'flahs'),
  'ollama-openai-compatible.200.json': answered('{ "city": "Paris", "country": "France" }'),
  'openai-stream.200.sse': answered(expect.stringMatching(/^The capital of .+ is \w+\.$/)),
  'openai-unknown-model.404.json': failed('unknownModel', 'proo'),
  'openrouter-rate-limit.429.json': failed('rateLimited', 'rate-limited upstream'),
  'openrouter-stream-with-error.200.sse': failed('interrupted', 'Token limit reached'),
};
const lists = ['gemini-models.200.json', 'openrouter-models.200.json'];

function recorded(file: string) {
  const [, status, kind] = file.split('.');
  return {
    status: Number(status),
    body: readFileSync(dataPath('providers', file), 'utf8'),
    headers: { 'content-type': kind === 'sse' ? 'text/event-stream' : 'application/json' },
  };
}

describeWithData('recorded provider replies', () => {
  const { standIn, connectionTo } = useProviderStandIn();

  it('are all replayed here', () => {
    expect(readdirSync(dataPath('providers')).sort()).toEqual([...Object.keys(generations), ...lists].sort());
  });

  it.each(Object.entries(generations))('%s', async (file, expected) => {
    standIn.script({ raw: () => recorded(file) });
    const engine = createRemoteEngine({ connection: connectionTo(file.split('-')[0]), model: 'any' });
    expect(await ask(engine)).toMatchObject(expected);
  });

  it(lists[0], async () => {
    const lastPage = { status: 200, body: { models: [{ name: 'models/on-page-two' }] } };
    standIn.script({ raw: ({ url }) => (url.searchParams.has('pageToken') ? lastPage : recorded(lists[0])) });
    const ids = (await listModels(connectionTo('gemini'))).map(({ id }) => id);
    expect(ids).toEqual(expect.arrayContaining(['gemini-3.5-flash', 'gemma-4-31b-it', 'on-page-two']));
    expect(ids.filter((id) => /embedding|tts|image|veo|aqa|lyria|research/.test(id))).toEqual([]);
  });

  it(lists[1], async () => {
    standIn.script({ raw: () => recorded(lists[1]) });
    const models = await listModels(connectionTo('openrouter'));
    expect(models).toHaveLength(4);
    expect(models.filter(({ sees }) => sees !== true)).toEqual([{ id: 'openai/gpt-3.5-turbo', sees: false }]);
  });
});
