import { expect, it } from 'vitest';
import { failureInStream, failureOfReply } from './failures';

const key = 'sk-proj-abcdefghijklmnop9Z7q';
const connection = { provider: 'openrouter', address: 'https://openrouter.ai/api/v1', key } as const;
const failure = (status, error, headers = {}) =>
  failureOfReply({ status, body: JSON.stringify({ error }), headers: new Headers(headers) }, connection);

it.each([
  [401, { message: 'CORS requests are not allowed for this Organization' }, 'forbidden'],
  [400, { message: 'Your credit balance is too low to access the Anthropic API.' }, 'quotaSpent'],
  [402, { message: 'Insufficient credits' }, 'quotaSpent'],
  [403, { message: 'Country not supported' }, 'forbidden'],
  [403, { message: 'Flagged', metadata: { flagged_input: 'x' } }, 'refusal'],
  [404, { message: 'No endpoints found that support image input' }, 'rejected'],
  [404, "model 'llama9' not found", 'unknownModel'],
  [404, { message: 'Invalid URL (GET /v2/models)' }, 'notAnApi'],
  [400, { message: 'x/y is not a valid model ID' }, 'unknownModel'],
  [408, { message: 'Timed out' }, 'stalled'],
])('reads %i %j as %s', (status, error, code) => {
  expect(failure(status, error).code).toBe(code);
});

it('reads the wait from either header, and ignores nonsense', () => {
  expect(failure(429, 'x', { 'retry-after-ms': '1200', 'retry-after': '9' }).waitSeconds).toBe(2);
  const nextHour = new Date(Date.now() + 3_600_000).toUTCString();
  expect(failure(429, 'x', { 'retry-after': nextHour }).waitSeconds).toBeCloseTo(3600, -3);
  for (const value of ['soon', '-4', 'Infinity']) {
    expect(failure(429, 'x', { 'retry-after': value }).waitSeconds).toBeUndefined();
  }
});

it('removes the key from the detail: whole, starred out or shortened', () => {
  const { detail } = failure(
    401,
    `Bad key "${key}" or sk-proj-********9Z7q or ...9Z7q or ${key.slice(0, 20)} here`,
  );
  expect(detail).toBe('Bad key "…" or … or … or … here');
});

it('removes a placeholder key without spoiling other words', () => {
  const reply = { status: 400, body: 'No max_tokens for key "x".' };
  expect(failureOfReply(reply, { ...connection, key: 'x' }).detail).toBe('No max_tokens for key …');
});

it('keeps the cause of an error in mid-stream when it names one', () => {
  expect(failureInStream({ code: 429, message: 'Slow down' }, connection).code).toBe('rateLimited');
  expect(failureInStream('the runner crashed', connection)).toMatchObject({
    code: 'interrupted',
    detail: 'the runner crashed',
  });
});
