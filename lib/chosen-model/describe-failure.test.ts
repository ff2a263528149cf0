import { expect, it } from 'vitest';
import { describeFailure } from './describe-failure';
import { EngineError, failureCodes } from '../engines/engine-error';

it('has a message of its own and a next step for every failure', () => {
  const descriptions = failureCodes.map((code) => describeFailure(new EngineError(code)));
  expect(new Set(descriptions.map(({ message }) => message)).size).toBe(failureCodes.length);
  for (const { nextStep } of descriptions) expect(nextStep).toMatch(/^[A-Z].+\.$/);
});

it('names the allowed-origins setting and not the key', () => {
  const { message, nextStep } = describeFailure(new EngineError('originRefused'));
  expect(nextStep).toContain('OLLAMA_ORIGINS');
  expect(message + nextStep).not.toMatch(/key/i);
});

it.each([
  [1, '1 second'],
  [37, '37 seconds'],
  [200, '4 minutes'],
  [7200, '2 hours'],
])('words a wait of %i s', (waitSeconds, words) => {
  expect(describeFailure(new EngineError('rateLimited', { waitSeconds })).nextStep).toBe(
    `Wait ${words}, then retry.`,
  );
});

it('shows nothing of an unknown error', () => {
  expect(JSON.stringify(describeFailure(new Error('sk-secret')))).not.toContain('sk-secret');
});
