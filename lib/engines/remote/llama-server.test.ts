import { encode } from 'jpeg-js';
import { afterAll, beforeAll, expect, it, vi } from 'vitest';
import { describeWithLlama, LLAMA_WORDS, startLlamaServer } from '../../../tests/stand-ins/llama-server';
import { ask } from '../../../tests/stand-ins/provider-client';
import { listModels } from './list-models';
import { createRemoteEngine } from './remote-engine';

function frameOf(colour: number[]) {
  const data = Buffer.alloc(160 * 90 * 4, Buffer.from([...colour, 255]));
  return `data:image/jpeg;base64,${encode({ width: 160, height: 90, data }).data.toString('base64')}`;
}
const [red, blue] = [frameOf([220, 20, 20]), frameOf([20, 20, 220])];

describeWithLlama('the real llama-server', () => {
  let seeing, blind;
  beforeAll(async () => {
    seeing = await startLlamaServer();
    blind = await startLlamaServer({ sees: false });
  });
  afterAll(() => Promise.all([seeing?.close(), blind?.close()]));
  const engineOf = (server, more = {}) =>
    createRemoteEngine({ connection: server, model: server.model, ...more });

  it('streams an answer', async () => {
    const { text, error } = await ask(engineOf(seeing));
    expect(error).toBeUndefined();
    expect(text.split(' ').length).toBeLessThan(LLAMA_WORDS.length);
    expect(LLAMA_WORDS).toEqual(expect.arrayContaining(text.split(' ')));
  });

  it('gives the same tokens for the same frame and others for another, even with a long prompt', async () => {
    const prompt = { system: 'You are a caster.', user: 'Explain the play. '.repeat(120) };
    const answers = [];
    for (const frame of [red, blue, red]) answers.push(await ask(engineOf(seeing), { prompt, frame }));
    expect(answers.map(({ updates }) => updates[0])).toEqual(Array(3).fill({ kind: 'frame', seen: true }));
    expect(answers[1].text).not.toBe(answers[0].text);
    expect(answers[2].text).toBe(answers[0].text);
  });

  it('answers without the frame when it has no projector', async () => {
    const onTextOnly = vi.fn();
    const { updates, error } = await ask(engineOf(blind, { onTextOnly }), { frame: red });
    expect([error, updates[0]]).toEqual([undefined, { kind: 'frame', seen: false }]);
    expect(onTextOnly).toHaveBeenCalledOnce();
  });

  it('lists its model and whether it sees', async () => {
    expect(await listModels(seeing)).toEqual([{ id: 'tiny', sees: true }]);
    expect(await listModels(blind)).toEqual([{ id: 'tiny', sees: false }]);
  });

  it('tells a wrong key from a missing one', async () => {
    expect((await ask(engineOf({ ...seeing, key: 'wrong' }))).error?.code).toBe('badKey');
    expect((await ask(engineOf({ ...seeing, key: null }))).error?.code).toBe('missingKey');
  });
});
