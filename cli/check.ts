import { text } from 'node:stream/consumers';
import { Command } from 'commander';
import { briefOf } from '../lib/analysis/brief';
import { cutAt } from '../lib/match/cut';
import { InputError } from '../lib/match/game';
import { groundsOf } from '../lib/take/grounds';
import { openBundle } from './bundle-on-disk';
import { parseClocks } from './explain';
import { findGame } from './find-game';
import { languageOption } from './language-option';

async function check(sources: string[], { at, language }: { at: string; language: string }): Promise<void> {
  const [clock, ...others] = parseClocks(at);
  if (others.length > 0) throw new InputError('Give one clock to --at, like 24:29.');
  const grounds = groundsOf(briefOf(cutAt(await findGame(sources, openBundle()), clock!)));
  const { judge } = await import('../lib/take/guard/judge');
  for (const line of (await text(process.stdin)).split(/\r\n?|\n/)) {
    const sentence = line.trim();
    if (!sentence) continue;
    const verdict = judge(sentence, grounds, language);
    const fault = verdict.kind === 'withheld' ? verdict.fault : null;
    console.log(JSON.stringify({ sentence, shown: fault === null, fault }));
  }
}

export const checkCommand = (): Command =>
  new Command('check')
    .description("say what the guard does with each line of standard input, as a sentence of a model's take")
    .argument('<source...>', 'a YouTube link, a Riot game id, or one or two Riot files (.json or .json.gz)')
    .requiredOption('--at <clock>', 'game clock, like 24:29')
    .addOption(languageOption())
    .action(check);
