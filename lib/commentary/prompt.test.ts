import { countTokens } from 'gpt-tokenizer/encoding/cl100k_base';
import { expect, it } from 'vitest';
import { briefAt, sampleMoments } from '../../tools/models/moments';
import { narrate } from '../wording/narrate';
import { promptOf, promptText } from './prompt';

const briefs = await Promise.all((await sampleMoments(150, 'held-out')).map(briefAt));
const questions = [
  undefined,
  'Why? '.repeat(99),
  'ทำไม'.repeat(99),
  '왜 졌'.repeat(99),
  '🐉🧙‍♀️'.repeat(99),
  'xqzjvk'.repeat(99),
  '龘靐'.repeat(99),
];

it.each(questions)('stays within 600 tokens with question %#', (question) => {
  const sizes = briefs.map((brief) =>
    countTokens(promptText(promptOf(brief, { level: 'newcomer', language: 'pt-BR', question }))),
  );
  expect(Math.max(...sizes)).toBeLessThanOrEqual(600);
});

it("gives a small model the narrator's story alone, unless there is a question", () => {
  const [brief] = briefs;
  const options = { level: 'fan', language: 'en', small: true } as const;
  expect(promptOf(brief, options).user.split('\n\n')[1]).toBe(narrate(brief).sentences.join(' '));
  const asked = promptOf(brief, { ...options, question: 'Who is on which champion?' }).user;
  for (const { name } of brief.players) expect(asked).toContain(name);
  expect(asked.endsWith('Who is on which champion?')).toBe(true);
});
