import { InvalidArgumentError, Option, type Command } from 'commander';
import { providerIds, type ProviderId } from '../../lib/engines/remote/providers';

export const KEY_VARIABLE = 'SIDECASTER_API_KEY';

export const METRICS = ['bertscore', 'bartscore', 'sacrebleu', 'distance'] as const;

export type Metric = (typeof METRICS)[number];

export const METRIC_NAMES: Record<Metric, string> = {
  bertscore: 'BERTScore',
  bartscore: 'BARTScore',
  sacrebleu: 'sacreBLEU',
  distance: 'Text distance',
};

export interface ModelOptions {
  provider?: ProviderId;
  model?: string;
  address?: string;
  parallel: number;
}

export function wholeNumber(least: number, most = Number.MAX_SAFE_INTEGER): (typed: string) => number {
  return (typed) => {
    const number = /^\d+$/.test(typed.trim()) ? Number(typed) : NaN;
    if (number >= least && number <= most) return number;
    const range = most === Number.MAX_SAFE_INTEGER ? `${least} or more` : `from ${least} to ${most}`;
    throw new InvalidArgumentError(`Give a whole number, ${range}.`);
  };
}

const commaList = (typed: string): string[] => [
  ...new Set(
    typed
      .toLowerCase()
      .split(/[\s,;]+/)
      .filter(Boolean),
  ),
];

export function oneOf<Name extends string>(names: readonly Name[]): (typed: string) => Name {
  return (typed) => {
    const name = names.find((name) => name === typed.toLowerCase().replace(/[^a-z\d]/g, ''));
    if (!name) throw new InvalidArgumentError(`Choose from ${names.join(', ')}.`);
    return name;
  };
}

export function someOf<Name extends string>(names: readonly Name[]): (typed: string) => Name[] {
  return (typed) => (commaList(typed).length > 0 ? commaList(typed) : ['']).map(oneOf(names));
}

export const seedOption = (): Option =>
  new Option('--seed <n>', 'the seed of every random choice').argParser(wholeNumber(0)).default(1);

export const withModelOptions = (command: Command): Command =>
  command
    .option('--model <id>', `the model; its key, if it needs one, is read from ${KEY_VARIABLE}`)
    .option('--provider <name>', providerIds.join(', '), oneOf(providerIds))
    .option('--address <url>', 'an OpenAI-compatible server')
    .option('--parallel <n>', 'requests at a time', wholeNumber(1, 64), 4);
