import { expect, it } from 'vitest';
import { SEEING_MODEL, TEXT_MODEL } from '../../../tests/stand-ins/provider';
import { useProviderStandIn } from '../../../tests/stand-ins/provider-client';
import { listModels } from './list-models';

const { standIn, connectionTo } = useProviderStandIn();

it.each([
  ['openai', false],
  ['anthropic', true],
  ['gemini', false],
  ['ollama', true],
  ['lmstudio', true],
  ['custom', false],
] as const)('lists the chat models of %s from every page', async (provider, reportsSight) => {
  expect(await listModels(connectionTo(provider))).toEqual([
    { id: TEXT_MODEL, sees: reportsSight ? false : null },
    { id: SEEING_MODEL, sees: reportsSight ? true : null },
  ]);
});

it('falls back to the standard list on a server without its own', async () => {
  standIn.script({
    raw: ({ url }) => (url.pathname === '/api/tags' ? { status: 404, body: '' } : undefined),
  });
  expect(await listModels(connectionTo('ollama'))).toHaveLength(2);
});

it('leaves out retired models, other kinds and broken entries', async () => {
  const data = [
    { id: 'gpt-new', shutdown_date: '2999-01-01' },
    { id: 'gpt-old', shutdown_date: '2020-01-01' },
    ...['whisper-1', 'gpt-image-1', 'gpt-4o-mini-tts'].map((id) => ({ id })),
    { id: 7 },
    null,
  ];
  standIn.script({ raw: () => ({ status: 200, body: { data } }) });
  expect(await listModels(connectionTo('openai'))).toEqual([{ id: 'gpt-new', sees: null }]);
});

it('stops when a page points to itself', async () => {
  standIn.script({
    raw: () => ({ status: 200, body: { models: [{ name: 'models/a' }], nextPageToken: 'x' } }),
  });
  expect(await listModels(connectionTo('gemini'))).toEqual([{ id: 'a', sees: null }]);
  expect(standIn.requests).toHaveLength(2);
});

it('reports a bad key, and a reply that is no list', async () => {
  await expect(listModels(connectionTo('gemini', 'wrong'))).rejects.toMatchObject({ code: 'badKey' });
  standIn.script({ raw: () => ({ status: 200, body: { hello: 'world' } }) });
  await expect(listModels(connectionTo('custom'))).rejects.toMatchObject({ code: 'notAnApi' });
});
