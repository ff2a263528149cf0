import { chosenLocalModel, chosenModel } from '../chosen-model/chosen-model';
import { finishedAnswer, isSameAnswer, withAnswer, type Answer } from '../storage/card';
import type { Settings } from '../storage/settings';
import { answerKey, pickedFacts } from './card-text';
import type { Cards } from './cards';
import type { Ports } from './ports';
import { gameOf } from './shown';
import type { Job, ViewingStore } from './state';

/** Has the chosen model write on a video's cards, one answer at a time. */
export interface Writer {
  /**
   * Asks for the take on a card, or for the answer to a question, unless it is written or on its way. It waits for
   * other work on that card, and stops any on another.
   */
  ask(cardId: string, question: string | null, afresh?: boolean): Promise<void>;
  /** Stops some jobs, or all. What they have written stays on its card. */
  stop(isMeant?: (job: Job) => boolean): void;
}

export function createWriter(ports: Ports, store: ViewingStore, cards: Cards): Writer {
  const tasks = new Set<{ job: Job; controller: AbortController }>();
  let queue = Promise.resolve();

  const publish = (): void => store.setState({ jobs: [...tasks].map(({ job }) => job) });

  function keep(cardId: string, answer: Answer): void {
    const card = cards.find(cardId);
    if (card) cards.put(withAnswer(card, answer));
  }

  function stop(isMeant: (job: Job) => boolean = () => true): void {
    const stopped = [...tasks].filter(({ job }) => isMeant(job));
    for (const task of stopped) {
      tasks.delete(task);
      task.controller.abort();
      if (task.job.status === 'writing') keep(task.job.cardId, task.job.answer);
    }
    if (stopped.length > 0) publish();
  }

  async function* write(job: Job, settings: Settings, signal: AbortSignal): AsyncGenerator<Job> {
    const card = cards.find(job.cardId);
    if (!card || signal.aborted) return;
    const game = gameOf(store.getState(), card.gameId)?.game;
    const small = chosenLocalModel(settings)?.small;
    // The guard and its vocabulary are only needed once a model writes.
    const [engine, { writeTake }, { groundsOfCard }, frame, localNames] = await Promise.all([
      ports.loadEngine(settings),
      import('../take/write-take'),
      import('./card-grounds'),
      card.frame && ports.coverNames(card.frame),
      game && !small && settings.language !== 'en' ? ports.localNames(game, settings.language) : undefined,
    ]);
    const grounds = groundsOfCard(card, game);
    if (!grounds) return;
    let { answer } = job;
    const earlier = card.answers.flatMap((other) => {
      if (!other.question || !other.finished || isSameAnswer(other, answer)) return [];
      return {
        question: other.question,
        answer: [...pickedFacts(other, grounds), ...other.sentences].join(' '),
      };
    });
    for await (const update of writeTake(engine, {
      grounds,
      frame,
      signal,
      level: settings.level,
      language: settings.language,
      question: answer.question ?? undefined,
      earlier,
      small,
      localNames,
    })) {
      if (update.kind === 'facts') answer = { ...answer, facts: [...answer.facts, ...update.statements] };
      if (update.kind === 'no-spoilers') answer = { ...answer, facts: [], sentences: [], isDeclined: true };
      if (update.kind === 'frame') answer = { ...answer, sawFrame: update.seen };
      if (update.kind === 'sentence') answer = { ...answer, sentences: [...answer.sentences, update.text] };
      if (update.kind === 'withheld') answer = { ...answer, withheld: answer.withheld + 1 };
      yield {
        ...job,
        answer,
        progress: update.kind === 'loading' && update.progress < 1 ? update.progress : null,
      };
    }
  }

  function start(job: Job, settings: Settings): Promise<void> {
    const task = { job, controller: new AbortController() };
    const { signal } = task.controller;
    async function run(): Promise<void> {
      try {
        for await (task.job of write(job, settings, signal)) publish();
        if (signal.aborted) return;
        keep(job.cardId, { ...task.job.answer, finished: true });
        tasks.delete(task);
      } catch (error) {
        if (signal.aborted) return;
        // Half an answer can mislead, so none of it is kept.
        keep(job.cardId, job.answer);
        task.job = { ...job, status: 'failed', error };
      }
      publish();
    }
    const isFirst = ![...tasks].some((other) => other.job.status === 'writing');
    tasks.add(task);
    publish();
    return (queue = isFirst ? run() : queue.then(run));
  }

  async function ask(cardId: string, question: string | null, afresh = false): Promise<void> {
    const settings = await ports.settings();
    const [card, key, model] = [cards.find(cardId), answerKey(settings), chosenModel(settings)];
    if (!card || !key || !model) return stop();
    const answer: Answer = {
      question,
      author: model.label,
      key,
      language: settings.language,
      sentences: [],
      facts: [],
      isDeclined: false,
      isRetelling: false,
      withheld: 0,
      sawFrame: false,
      finished: false,
    };
    const isThis = (job: Job): boolean => isSameAnswer(job.answer, answer);
    stop(
      (job) => job.cardId !== cardId || job.answer.key !== key || (isThis(job) && job.status === 'failed'),
    );
    if (store.getState().jobs.some(isThis)) return;
    const known = afresh ? undefined : finishedAnswer(card, answer);
    if (known) return keep(cardId, known);
    await start({ cardId, answer, status: 'writing', progress: null }, settings);
  }

  return { ask, stop };
}
