import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { briefAt, final } from '../../tests/games';
import { say } from '../wording/say';
import { groundsOf } from './grounds';
import { promptText } from './prompt';
import { writeTake } from './write-take';

const grounds = groundsOf(briefAt(final, '25:00'));
const [FIRST, SECOND] = ['Baron makes minions stronger.', 'Wards help teams avoid ambushes.'];

async function written(chunks, options = {}) {
  const requests = [];
  const engine = {
    async *write(request) {
      requests.push(request);
      for (const text of [chunks].flat()) if (!request.signal.aborted) yield { kind: 'text', text };
    },
  };
  const { signal } = new AbortController();
  const updates = [];
  for await (const update of writeTake(engine, {
    grounds,
    frame: null,
    signal,
    level: 'fan',
    language: 'en',
    ...options,
  }))
    updates.push(update.text ?? update.statements?.map((fact) => say(fact, grounds)) ?? update.kind);
  return { updates, request: requests[0], prompt: requests[0] && promptText(requests[0].prompt) };
}

describe('a take', () => {
  it('is asked for with no name by which the game could be recalled', async () => {
    const { prompt } = await written('');
    expect(prompt).toContain('[Red2] Camille');
    expect(prompt).toContain('Hookshot');
    for (const name of ['FNC', 'IG', '2018', 'Worlds', ...final.players.map((player) => player.name)])
      expect(prompt).not.toMatch(new RegExp(`\\b${name}\\b`));
  });

  it('loses its preamble, its Markdown and its chat, however the stream is cut', async () => {
    const reply = `Sure! Here's my take:\n\n1. **${FIRST}**\n- [Red] win the game. ${SECOND}\nI hope this helps!`;
    await fc.assert(
      fc.asyncProperty(fc.uniqueArray(fc.nat(reply.length)), async (cuts) => {
        const ends = [0, ...cuts.sort((a, b) => a - b), reply.length];
        const chunks = ends.slice(1).map((end, index) => reply.slice(ends[index], end));
        expect((await written(chunks)).updates).toEqual([FIRST, 'withheld', SECOND]);
      }),
      { seed: 13, numRuns: 50 },
    );
  });

  it('drops a sentence that leans on one that was withheld', async () => {
    const { updates } = await written('[Blue] took Baron.\nIt makes minions stronger.\n');
    expect(updates).toEqual(['withheld', 'withheld']);
  });

  it('is cut off after three sentences', async () => {
    const lines = ['Wards', 'Turrets', 'Shields', 'Dashes'].map(
      (noun) => `${noun} help teams avoid ambushes.\n`,
    );
    const { updates, request } = await written(lines);
    expect([updates.length, request.signal.aborted]).toEqual([3, true]);
  });

  it('is held to a grammar only for a small model', async () => {
    expect((await written('')).request.grammar).toBeUndefined();
    expect((await written('', { small: true })).request.grammar).toContain('[Blue] want to');
  });
});

describe('a question', () => {
  it.each(['Who wins?', 'does IG win this game', 'Wer gewinnt?', '누가 이겨요?', 'How does the game end?'])(
    'about the result never reaches the model: %s',
    async (question) => {
      expect(await written('IG.', { question })).toMatchObject({
        updates: ['no-spoilers'],
        request: undefined,
      });
    },
  );

  it('gets our reply when the model finds that it is about the result', async () => {
    expect((await written('SPOILER', { question: 'Happy ending for Europe?' })).updates).toEqual([
      'no-spoilers',
    ]);
  });

  it('is answered with the facts that the model picks, and never with its bare word', async () => {
    const { updates, prompt } = await written('FACTS: 1, 999\n[Red].\n', { question: 'Who won that fight?' });
    expect(prompt).toMatch(/^1\. \[Red\] took Baron/m);
    expect(updates).toEqual([[expect.stringMatching(/^IG took Baron/)], 'withheld']);
  });

  it('is sent with the earlier ones, and with no team, player or event in any', async () => {
    const earlier = [{ question: 'Is Ning as good as Faker?', answer: 'IG can dive.' }];
    const { prompt } = await written('', {
      question: 'Why did Fnatic do that in the Worlds 2018 final?',
      earlier,
    });
    expect(prompt).toContain('Earlier question: Is [Red2] as good as …?\nEarlier answer: [Red] can dive.');
    expect(prompt).toContain("The viewer's question: Why did [Blue] do that in the … … final?");
  });
});
