import { createRemoteEngine, type RemoteEngineOptions } from '../../lib/engines/remote/remote-engine';
import { testCard } from './test-card';

export interface Trial {
  reply: string;
  sees: boolean;
}

const prompt = { system: 'You are an esports caster.', user: 'Greet the viewers in one short sentence.' };
const replyLimit = 120;

/** A real generation with a small picture. Listing models proves too little: it can work while chat is refused. */
export async function tryModel(options: RemoteEngineOptions, signal: AbortSignal): Promise<Trial> {
  const trial = { reply: '', sees: false };
  for await (const update of createRemoteEngine(options).write({ prompt, frame: testCard(), signal })) {
    if (update.kind === 'frame') trial.sees = update.seen;
    if (update.kind === 'text') trial.reply += update.text;
    if (trial.reply.length > replyLimit) return { ...trial, reply: `${trial.reply.slice(0, replyLimit)}…` };
  }
  return trial;
}
