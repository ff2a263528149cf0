// `npm run measure:guard -- <sentences.jsonl> [--verbose]` prints the figures in docs/figures.md.
// A line is `{ game, at, language, kind, sentence }`, with a bundled game and a kind of spoiler, false or knowledge.
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import * as z from 'zod/mini';
import { openBundle } from '../cli/bundle-on-disk';
import { findGame } from '../cli/find-game';
import { parseClocks } from '../cli/explain';
import { briefOf } from '../lib/analysis/brief';
import { cutAt } from '../lib/match/cut';
import { groundsOf } from '../lib/take/grounds';
import { judge } from '../lib/take/guard/judge';

const text = z.string();
const lineSchema = z.object({ game: text, at: text, language: text, kind: text, sentence: text });

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { verbose: { type: 'boolean' } },
});
if (!positionals[0]) throw new Error('Give a file of sentences.');

const counts: Record<string, { sentences: number; shown: number }> = {};
for (const line of readFileSync(positionals[0], 'utf8').trim().split('\n')) {
  const { game, at, language, kind, sentence } = z.parse(lineSchema, JSON.parse(line));
  const brief = briefOf(cutAt(await findGame([game], openBundle()), parseClocks(at)[0]!));
  const verdict = judge(sentence, groundsOf(brief), language);
  const isShown = verdict.kind === 'sentence';
  const count = (counts[language === 'en' ? kind : `${kind}, other languages`] ??= {
    sentences: 0,
    shown: 0,
  });
  count.sentences++;
  count.shown += Number(isShown);
  if (values.verbose && isShown !== (kind === 'knowledge'))
    console.log(kind, isShown ? 'shown' : verdict.fault, sentence);
}
console.table(counts);
