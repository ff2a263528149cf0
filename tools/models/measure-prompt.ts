import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { Command, Option } from 'commander';
import { countTokens } from 'gpt-tokenizer/encoding/cl100k_base';
import { narrate } from '../../lib/wording/narrate';
import { groundsOf } from '../../lib/take/grounds';
import { promptText } from '../../lib/take/prompt';
import { judge } from '../../lib/take/guard/judge';
import { ReplyReader } from '../../lib/take/reply';
import { writeTake } from '../../lib/take/write-take';
import type { Engine } from '../../lib/engines/engine';
import { createRemoteEngine } from '../../lib/engines/remote/remote-engine';
import { briefAt, sampleMoments, type Moment, type Split } from './moments';

/** One line of the output file. It keeps the raw text, so that a better guard can be run on it later. */
interface Run extends Moment {
  prompt: string;
  text: string;
  /** Those that reached the guard: a model that goes on too long is cut off. */
  sentences: string[];
  firstSentenceMs: number | null;
}

const VIEWER = { level: 'fan', language: 'en' } as const;

async function run(engine: Engine, moment: Moment, small: boolean): Promise<Run> {
  let [prompt, text, judged] = ['', '', 0];
  let firstSentenceMs: number | null = null;
  const recorded: Engine = {
    async *write(request) {
      prompt = promptText(request.prompt);
      for await (const update of engine.write(request)) {
        if (update.kind === 'text') text += update.text;
        yield update;
      }
    },
  };
  const { signal } = new AbortController();
  const grounds = groundsOf(await briefAt(moment));
  const start = performance.now();
  for await (const { kind } of writeTake(recorded, {
    grounds,
    frame: null,
    signal,
    ...VIEWER,
    small,
  })) {
    if (kind === 'sentence') firstSentenceMs ??= performance.now() - start;
    judged++;
  }
  const lines = new ReplyReader(false)
    .push(`${text}\n`)
    .flatMap((part) => (part.kind === 'line' ? part.text : []));
  const sentences = [...new Set(lines)].slice(0, judged);
  return { ...moment, prompt, text, sentences, firstSentenceMs };
}

const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;
const share = (part: number, whole: number): string =>
  `${part} of ${whole} (${((100 * part) / whole).toFixed(1)}%)`;

async function report(runs: Run[], verbose: boolean): Promise<void> {
  const counts = { sentences: 0, passed: 0, copied: 0, standIns: 0 };
  for (const run of runs) {
    const brief = await briefAt(run);
    const faults = run.sentences
      .map((sentence) => judge(sentence, groundsOf(brief), 'en'))
      .map((verdict) => (verdict.kind === 'withheld' ? verdict.fault : null));
    const passed = run.sentences.filter((_, index) => !faults[index]);
    counts.sentences += faults.length;
    counts.passed += passed.length;
    counts.copied += passed.filter((sentence) => run.prompt.includes(sentence)).length;
    counts.standIns += Number(passed.length === 0);
    if (!verbose) continue;
    console.log(`${run.gameId} ${run.seconds} s\n  narrator: ${narrate(brief).sentences.join(' ')}`);
    run.sentences.forEach((sentence, index) => console.log(`  ${faults[index] ?? 'passed'}: ${sentence}`));
  }
  const tokens = runs.map(({ prompt }) => countTokens(prompt));
  const waits = runs.flatMap(({ firstSentenceMs }) => firstSentenceMs ?? []);
  console.log(`Sentences that pass the guard: ${share(counts.passed, counts.sentences)}
Of those, copied from the prompt: ${share(counts.copied, counts.passed)}
Moments with no take: ${share(counts.standIns, runs.length)}
Prompt tokens (cl100k): median ${median(tokens)}, most ${Math.max(...tokens)}
First checked sentence: median ${(median(waits) / 1000).toFixed(1)} s`);
}

interface Options {
  address?: string;
  moments: string;
  split: Split;
  verbose?: boolean;
  fullPrompt?: boolean;
}

await new Command('measure:prompt')
  .description('measure how a model on a llama.cpp server fares with the prompt and the guard')
  .argument(
    '<file>',
    "where the model's answers are written; without --address, they are read and checked again",
  )
  .option('--address <url>', 'the API of llama-server, such as http://127.0.0.1:8080/v1')
  .option('--moments <count>', 'how many moments', '100')
  .addOption(new Option('--split <games>', 'which games').choices(['tuning', 'held-out']).default('held-out'))
  .option('--full-prompt', 'use the prompt of larger models')
  .option('--verbose', 'print every sentence with its verdict')
  .action(async (file: string, { address, moments, split, fullPrompt, verbose = false }: Options) => {
    if (address) {
      const engine = createRemoteEngine({
        connection: { provider: 'llamacpp', address, key: null },
        model: 'any',
      });
      writeFileSync(file, '');
      for (const moment of await sampleMoments(Number(moments), split))
        appendFileSync(file, `${JSON.stringify(await run(engine, moment, !fullPrompt))}\n`);
    }
    const lines = readFileSync(file, 'utf8').split('\n').filter(Boolean);
    await report(
      lines.map((line) => JSON.parse(line) as Run),
      verbose,
    );
  })
  .parseAsync();
