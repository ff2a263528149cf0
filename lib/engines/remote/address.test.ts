import fc from 'fast-check';
import { expect, it } from 'vitest';
import { endpointOf, normalizeAddress, originPatternOf } from './address';

it.each([
  [' localhost:11434 ', 'http://localhost:11434/v1'],
  ['HTTP://LOCALHOST:1234/V1/', 'http://localhost:1234/v1'],
  ['localhost:11434/api/chat', 'http://localhost:11434/v1'],
  ['192.168.1.20:8080//v1//models', 'http://192.168.1.20:8080/v1'],
  ['[::1]:8080/v1/v1', 'http://[::1]:8080/v1'],
  ['gpu-box.local:8000', 'http://gpu-box.local:8000/v1'],
  ['api.example.com/openai/v1/chat/completions/?x=1#y', 'https://api.example.com/openai/v1'],
  ['API.EXAMPLE.COM/OPENAI/V1', 'https://api.example.com/openai/v1'],
  ['example.com:8443/Team/api', 'https://example.com:8443/Team/api'],
  ['http://example.com', 'http://example.com/v1'],
])('reads %j as %s', (typed, address) => {
  expect(normalizeAddress(typed)).toBe(address);
});

it.each([
  '',
  'http',
  'http://',
  'https:/x',
  'http//x',
  'two words',
  'ftp://x',
  'javascript:alert(1)',
  'me:pw@example.com',
  '*.example.com',
  'x:99999',
])('refuses %j', (typed) => expect(normalizeAddress(typed)).toBeNull());

it('gives a usable address or null for any text', () => {
  fc.assert(
    fc.property(fc.oneof(fc.string(), fc.webUrl()), (typed) => {
      const address = normalizeAddress(typed);
      if (address) expect(originPatternOf(address)).toMatch(/^https?:\/\/[^*/]+\/\*$/);
    }),
  );
});

it('keeps a hosted provider at its own address, and a preset at its usual one until edited', () => {
  expect(endpointOf('openai', 'https://example.com')?.address).toBe('https://api.openai.com/v1');
  expect(endpointOf('ollama', ' ')?.address).toBe('http://localhost:11434/v1');
  expect(endpointOf('custom', '')).toBeNull();
});
