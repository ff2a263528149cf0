import { briefOf } from '../analysis/brief';
import { groundsOf } from '../take/grounds';
import { writeTake } from '../take/write-take';
import { recordPath } from '../sources/bundle/bundle';
import { unpackGame } from '../match/game-file';
import { cutAt } from '../match/cut';
import { createLocalEngine } from '../engines/local/local-engine';
import type { LocalModel } from '../engines/local/models';
import { openModel } from '../engines/local/open-model';

export interface LocalTrial {
  loadSeconds: number;
  /** From the end of loading. */
  firstTokenSeconds: number;
  /** Null for an answer of one token. */
  tokensPerSecond: number | null;
  sentences: string[];
  withheld: number;
}

/** The first kills of a featured game, too early to spoil it. */
const MOMENT = { gameId: 'TRLH4_1002490638', seconds: 288 };

/** Loads the model afresh and has it comment on one fixed moment. It is unloaded again however this ends. */
export async function tryLocalModel(
  model: LocalModel,
  frame: string,
  signal: AbortSignal,
): Promise<LocalTrial> {
  const game = unpackGame(await (await fetch(`/${recordPath(MOMENT.gameId)}`)).json());
  const grounds = groundsOf(briefOf(cutAt(game, MOMENT.seconds)));
  const worker = openModel(model);
  const start = performance.now();
  const elapsed = (): number => (performance.now() - start) / 1000;
  const tokenTimes: number[] = [];
  const sentences: string[] = [];
  let loadSeconds = 0;
  let withheld = 0;
  worker.subscribe(({ type }) => {
    if (type === 'ready') loadSeconds = elapsed();
    if (type === 'text') tokenTimes.push(elapsed());
  });
  try {
    const engine = createLocalEngine(model, worker);
    for await (const update of writeTake(engine, {
      grounds,
      frame,
      signal,
      level: 'fan',
      language: 'en',
      small: model.small,
    })) {
      if (update.kind === 'sentence') sentences.push(update.text);
      if (update.kind === 'withheld') withheld++;
    }
  } finally {
    worker.unload();
  }
  const [first = loadSeconds, last = first] = [tokenTimes[0], tokenTimes.at(-1)];
  const tokensPerSecond = last > first ? (tokenTimes.length - 1) / (last - first) : null;
  return { loadSeconds, firstTokenSeconds: first - loadSeconds, tokensPerSecond, sentences, withheld };
}
