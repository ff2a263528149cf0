import { briefOf } from '../analysis/brief';
import { chosenLocalModel, chosenModel, loadEngine } from '../engines/chosen-engine';
import { cutAt } from '../match/cut';
import type { Answer } from '../storage/history';
import { useSettings } from '../storage/settings-store';
import { answerKey } from './card-text';
import { cardOf, saveCard, showCard } from './cards';
import { updateVideo, videoState, type Writing } from './store';

const MOST_ANSWERS = 8;

let job:
  | { videoId: string; cardId: string; question: string | null; key: string; controller: AbortController }
  | undefined;

/** Ends the model's current work. What it has finished stays on its card. */
export function stopWriting(): void {
  if (!job) return;
  const { videoId, cardId, controller } = job;
  job = undefined;
  controller.abort();
  const { writing } = videoState(videoId);
  updateVideo(videoId, { writing: writing && { ...writing, status: 'stopped', progress: null } });
  void saveCard(videoId, cardId);
}

/**
 * Has the chosen model comment on a card, or answer a question about it, unless it already has or is doing so.
 * Any other work is cancelled.
 */
export async function askModel(
  videoId: string,
  cardId: string,
  question: string | null,
  { afresh = false } = {},
): Promise<void> {
  const { settings } = useSettings.getState();
  const key = answerKey(settings);
  if (job?.videoId === videoId && job.cardId === cardId && job.question === question && job.key === key)
    return;
  stopWriting();
  updateVideo(videoId, { writing: null });

  const card = cardOf(videoId, cardId);
  const game = videoState(videoId).games.find(({ id }) => id === card?.gameId);
  if (!card || !game) return;
  const isSame = (other: Answer): boolean =>
    other.key === key && other.question?.toLowerCase() === question?.toLowerCase();
  const put = (answer: Answer): void => {
    const latest = cardOf(videoId, cardId);
    if (latest)
      showCard(videoId, {
        ...latest,
        answers: [...latest.answers.filter((other) => !isSame(other)), answer].slice(-MOST_ANSWERS),
      });
  };
  const known = card.answers.find((answer) => isSame(answer) && answer.finished);
  if (!key || (known && !afresh)) return known && put(known);

  const { level, language } = settings;
  const author = chosenModel(settings)!.label;
  const { signal } = (job = { videoId, cardId, question, key, controller: new AbortController() }).controller;
  const report = (change: Partial<Writing>): void =>
    updateVideo(videoId, {
      writing: { cardId, question, author, status: 'writing', progress: null, ...change },
    });
  let answer: Answer = {
    question,
    author,
    key,
    language,
    sentences: [],
    withheld: 0,
    sawFrame: false,
    finished: false,
  };
  report({});
  put(answer);

  try {
    // The fact check and its dictionary are only needed once a model writes.
    const [engine, { commentate }] = await Promise.all([
      loadEngine(settings),
      import('../commentary/commentate'),
    ]);
    const brief = briefOf(cutAt(game, card.gameSeconds));
    for await (const update of commentate(engine, {
      brief,
      frame: card.frame,
      signal,
      level,
      language,
      question: question ?? undefined,
      small: chosenLocalModel(settings)?.small,
    })) {
      if (signal.aborted) continue;
      report({ progress: update.kind === 'loading' && update.progress < 1 ? update.progress : null });
      if (update.kind === 'frame') answer = { ...answer, sawFrame: update.seen };
      if (update.kind === 'sentence') answer = { ...answer, sentences: [...answer.sentences, update.text] };
      if (update.kind === 'withheld') answer = { ...answer, withheld: answer.withheld + 1 };
      put(answer);
    }
    if (signal.aborted) return;
    put({ ...answer, finished: true });
    updateVideo(videoId, { writing: null });
  } catch (error) {
    if (signal.aborted) return;
    // Half an answer can mislead, so the narrator stands in for all of it.
    put({ ...answer, sentences: [], withheld: 0 });
    report({ status: 'failed', error });
  }
  job = undefined;
  await saveCard(videoId, cardId);
}
