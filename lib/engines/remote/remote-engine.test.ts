import { inspect } from 'node:util';
import { describe, expect, it, vi } from 'vitest';
import {
  DEFAULT_REPLY,
  SEEING_MODEL,
  STAND_IN_KEY,
  startProviderStandIn,
  TEXT_MODEL,
} from '../../../tests/stand-ins/provider';
import { ask, useProviderStandIn } from '../../../tests/stand-ins/provider-client';
import { normalizeAddress } from './address';
import { listModels } from './list-models';
import { createRemoteEngine } from './remote-engine';

const { standIn, connectionTo } = useProviderStandIn();
const jpeg = Buffer.from([0xff, 0xd8, 0xff, 0xe0, 1, 2, 3, 4]);
const frame = `data:image/jpeg;base64,${jpeg.toString('base64')}`;
const FIRST_SENTENCE = 'That play changes the map. ';
const stallsMidAnswer = { reply: [FIRST_SENTENCE, 'Watch'], fault: 'stall' } as const;
const engineOf = (provider, more = {}) =>
  createRemoteEngine({ connection: connectionTo(provider), model: SEEING_MODEL, ...more });

describe.each(['openai', 'anthropic', 'gemini', 'openrouter'] as const)('%s', (provider) => {
  it('streams the answer, having sent the prompt, the frame and the key', async () => {
    const { updates, text, error } = await ask(engineOf(provider), { frame });
    expect([error, text]).toEqual([undefined, DEFAULT_REPLY]);
    expect(updates.slice(0, 2)).toEqual([
      { kind: 'frame', seen: true },
      { kind: 'text', text: FIRST_SENTENCE },
    ]);
    expect(standIn.requests).toMatchObject([
      { key: STAND_IN_KEY, image: jpeg, prompt: 'You are a caster.\nExplain the play.' },
    ]);
    expect(JSON.stringify(standIn.requests[0].body)).not.toContain('temperature');
    expect(standIn.requests[0].url.href).not.toContain(STAND_IN_KEY);
  });

  it.each([
    ['badKey', 'badKey'],
    ['quotaSpent', 'quotaSpent'],
    ['rateLimited', 'rateLimited'],
    ['unknownModel', 'unknownModel'],
    ['overloaded', 'providerDown'],
    ['refusal', 'refusal'],
  ] as const)(
    'reports %s after one request, and keeps the key out of the error and the log',
    async (fault, code) => {
      const log = vi.spyOn(console, 'error');
      standIn.script({ fault });
      const { error, updates } = await ask(engineOf(provider), { frame });
      expect(error).toMatchObject({ code, waitSeconds: fault === 'rateLimited' ? 37 : undefined });
      expect([updates.length, standIn.requests.length]).toEqual([0, 1]);
      expect(inspect(error, { depth: null, showHidden: true })).not.toContain(STAND_IN_KEY);
      expect(log).not.toHaveBeenCalled();
    },
  );

  it.each(['errorInStream', 'cutOff', 'endsEarly'] as const)(
    'never takes %s for a whole answer',
    async (fault) => {
      for (const faultAfter of [0, 2]) {
        standIn.script({ fault, faultAfter });
        const { error } = await ask(engineOf(provider));
        expect(error).toMatchObject({
          code: 'interrupted',
          detail: fault === 'errorInStream' ? 'Upstream failed' : undefined,
        });
      }
    },
  );

  it('leaves out the sentence that the output limit cuts off', async () => {
    standIn.script({ reply: [FIRST_SENTENCE, 'Only Broxah is left to'], fault: 'outOfTokens' });
    expect(await ask(engineOf(provider))).toMatchObject({ text: FIRST_SENTENCE, error: undefined });
  });

  it('gives up on a stall before or after the first word', async () => {
    standIn.script({ fault: 'stall', faultAfter: 0 });
    const silent = await ask(engineOf(provider, { patience: { firstTokenMs: 50, nextTokenMs: 1e6 } }));
    expect(silent).toMatchObject({ text: '', error: { code: 'stalled' } });
    standIn.script(stallsMidAnswer);
    const stuck = await ask(engineOf(provider, { patience: { firstTokenMs: 1e6, nextTokenMs: 50 } }));
    expect(stuck).toMatchObject({ text: FIRST_SENTENCE, error: { code: 'stalled' } });
  });

  it('ends quietly and hangs up when stopped', async () => {
    standIn.script(stallsMidAnswer);
    const stop = new AbortController();
    const answer = await ask(engineOf(provider), { signal: stop.signal }, () =>
      setTimeout(() => stop.abort()),
    );
    expect(answer).toMatchObject({ text: FIRST_SENTENCE, error: undefined });
    await vi.waitUntil(() => standIn.requests[0].abandoned, 20_000);
  });

  it('retries once without the frame, says so, and remembers', async () => {
    const onTextOnly = vi.fn();
    const engine = engineOf(provider, { model: TEXT_MODEL, onTextOnly });
    for (const { updates, text } of [await ask(engine, { frame }), await ask(engine, { frame })]) {
      expect([updates[0], text]).toEqual([{ kind: 'frame', seen: false }, DEFAULT_REPLY]);
    }
    expect(standIn.requests.map(({ image }) => image)).toEqual([jpeg, null, null]);
    expect(onTextOnly).toHaveBeenCalledOnce();
  });

  it('hides a think block with split tags, and fails a reply that is nothing else', async () => {
    standIn.script({ reply: ['<th', 'ink>IG will', ' win</', 'thi', 'nk>\n\nBaron', ' falls.'] });
    expect((await ask(engineOf(provider))).text).toBe('Baron falls.');
    standIn.script({ reply: ['<think>IG will', ' win'] });
    expect(await ask(engineOf(provider))).toMatchObject({ text: '', error: { code: 'emptyAnswer' } });
  });

  it('sends nothing without a key, or with one that no header can carry', async () => {
    for (const [key, code] of [
      [null, 'missingKey'],
      ['sk-ключ', 'badKey'],
    ]) {
      expect((await ask(engineOf(provider, { connection: connectionTo(provider, key) }))).error?.code).toBe(
        code,
      );
    }
    expect(standIn.requests).toEqual([]);
  });

  it('follows no redirect', async () => {
    const elsewhere = await startProviderStandIn();
    standIn.script({
      raw: ({ url }) => ({ status: 307, body: '', headers: { location: elsewhere.origin + url.pathname } }),
    });
    expect((await ask(engineOf(provider))).error?.code).toBe('redirected');
    await expect(listModels(connectionTo(provider))).rejects.toMatchObject({ code: 'redirected' });
    expect(elsewhere.requests).toEqual([]);
    await elsewhere.close();
  });
});

describe('OpenAI-compatible servers', () => {
  it('blames the origin and not the key for an empty 403', async () => {
    standIn.script({ fault: 'originRefused' });
    expect((await ask(engineOf('ollama'))).error?.code).toBe('originRefused');
  });

  it.each([
    ['openai', ['max_tokens', 'temperature'], 1],
    ['custom', ['max_tokens', 'temperature'], 2],
    ['custom', ['max_tokens', 'max_completion_tokens'], 3],
  ])('%s finds a request without %s', async (provider, rejects, requests) => {
    standIn.script({ rejects });
    const { updates, text } = await ask(engineOf(provider), { frame });
    expect([updates[0], text]).toEqual([{ kind: 'frame', seen: true }, DEFAULT_REPLY]);
    expect(standIn.requests).toHaveLength(requests);
  });

  it.each(['', '/v1', '/v1/', '/v1/chat/completions'])('reaches one endpoint from "%s"', async (path) => {
    const connection = { ...connectionTo('custom'), address: normalizeAddress(standIn.origin + path) };
    expect((await ask(engineOf('custom', { connection }))).text).toBe(DEFAULT_REPLY);
    expect(standIn.requests[0].url.pathname).toBe('/v1/chat/completions');
  });

  it.each(['data: [DONE]\n\n', 'data:[DONE]\r\n\r\n', 'data: [DONE]'])(
    'takes %j with no finish_reason for the end of a whole answer',
    async (end) => {
      standIn.script({ end });
      for (const provider of ['custom', 'openai'])
        expect(await ask(engineOf(provider))).toMatchObject({ text: DEFAULT_REPLY, error: undefined });
    },
  );

  it("hides Gemma's channel of thought", async () => {
    standIn.script({ reply: ['<|channel>', 'thought\n', 'IG will win. ', '<channel|>', 'Baron falls.'] });
    expect((await ask(engineOf('lmstudio'))).text).toBe('Baron falls.');
  });

  it.each(['ollama', 'lmstudio', 'llamacpp'])('turns thinking off in %s', async (provider) => {
    standIn.script({ thinks: true });
    expect([(await ask(engineOf(provider))).text, standIn.requests.length]).toEqual([DEFAULT_REPLY, 1]);
  });

  it('keeps the frame for a server that does not know how to turn thinking off', async () => {
    standIn.script({ rejects: ['reasoning_effort'] });
    const { updates, text } = await ask(engineOf('ollama'), { frame });
    expect([updates[0], text]).toEqual([{ kind: 'frame', seen: true }, DEFAULT_REPLY]);
  });

  it('keeps thinking off for a model that takes no frame', async () => {
    standIn.script({ thinks: true });
    expect((await ask(engineOf('ollama', { model: TEXT_MODEL }), { frame })).text).toBe(DEFAULT_REPLY);
  });

  it.each([
    ['No endpoints found that support image input', true],
    ['image input is not supported - hint: if this is unexpected, you may need to provide the mmproj', true],
    ['this model is missing data required for image input', true],
    ['Model does not support images. Please use a model that does.', true],
    ['Failed to deserialize the JSON body: unknown variant `image_url`, expected `text`', true],
    ['Provider returned error', false],
    ['Could not process image', false],
    ['This image format is not supported', false],
    ['Model unloaded.', false],
  ])('after one 400 that says %j, takes the model for text-only: %s', async (message, isTextOnly) => {
    const onTextOnly = vi.fn();
    const engine = engineOf('custom', { onTextOnly });
    standIn.script({ raw: vi.fn().mockReturnValueOnce({ status: 400, body: { error: { message } } }) });
    const [first, second] = [await ask(engine, { frame }), await ask(engine, { frame })];
    expect([first.text, second.updates[0]]).toEqual([DEFAULT_REPLY, { kind: 'frame', seen: !isTextOnly }]);
    expect(onTextOnly).toHaveBeenCalledTimes(Number(isTextOnly));
  });

  it('does not call a model text-only when the frame was not the fault, or only too large', async () => {
    const onTextOnly = vi.fn();
    standIn.script({ rejects: ['stream'] });
    expect((await ask(engineOf('custom', { onTextOnly }), { frame })).error?.code).toBe('rejected');
    expect(standIn.requests).toHaveLength(2);
    standIn.script({ raw: ({ image }) => (image ? { status: 413, body: '<html>413</html>' } : undefined) });
    expect((await ask(engineOf('custom', { onTextOnly }), { frame })).text).toBe(DEFAULT_REPLY);
    expect(onTextOnly).not.toHaveBeenCalled();
  });

  it('hangs up when the reader walks away', async () => {
    standIn.script(stallsMidAnswer);
    const { text } = await ask(engineOf('custom'), {}, () => {
      throw new Error('Enough');
    });
    expect(text).toBe(FIRST_SENTENCE);
    await vi.waitUntil(() => standIn.requests[0].abandoned, 20_000);
  });

  it('tells a web page, a wrong path and a closed port apart from a failing model', async () => {
    const codeAt = async (address) =>
      (await ask(engineOf('custom', { connection: { ...connectionTo('custom'), address } }))).error?.code;
    expect(await codeAt(`${standIn.origin}/wrong`)).toBe('notAnApi');
    standIn.script({
      raw: () => ({ status: 200, body: '<html></html>', headers: { 'content-type': 'text/html' } }),
    });
    expect(await codeAt(`${standIn.origin}/v1`)).toBe('notAnApi');
    const closed = await startProviderStandIn();
    await closed.close();
    expect(await codeAt(`${closed.origin}/v1`)).toBe('serverUnreachable');
  });
});
