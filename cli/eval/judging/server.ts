import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text as readBody } from 'node:stream/consumers';
import { InputError } from '../../../lib/match/game';
import { shuffled } from '../../dataset/seeded';
import { CRITERIA } from '../criteria';
import { frameOf } from '../frames';
import { CHOICES, readLabels, saveLabels, subjectOf, type Choice } from '../labels';
import { contestsOf, type JudgingOptions, type Pair } from '../pairs';
import { readRun, textOf } from '../run-file';
import { finishedPage, questionPage, type Answers } from './judging-page';

const MOST_FORM_BYTES = 1000;

/** Serves one judge's pairs to this computer alone. It opens at the first pair that has no answer. */
export async function serveJudging(
  folder: string,
  options: JudgingOptions & { judge: string; port: number },
): Promise<{ address: string; server: Server }> {
  const { judge } = options;
  const run = readRun(folder);
  const saved = readLabels(folder, run).filter(
    (label): label is Choice => label.kind === 'choice' && label.judge === judge,
  );
  // A place in the queue must not tell which systems meet, nor a side whose text it is.
  const tasks = shuffled(contestsOf(run, options), judge, ({ item, pair }) => [item.id, pair]).map(
    ({ item, pair }) => {
      const order = shuffled(pair, [judge, item.id, pair], (system) => system);
      const own = saved.filter((choice) => choice.item === item.id && choice.systems.join() === order.join());
      return {
        item,
        order,
        answers: Object.fromEntries(own.map(({ criterion, choice }) => [criterion, choice])) as Answers,
      };
    },
  );
  const isOpen = ({ answers }: { answers: Answers }): boolean =>
    CRITERIA.some((criterion) => !answers[criterion]);
  // Other sites can post to a local port, but cannot know this path.
  const path = `/${randomUUID()}`;

  function pageOf(index: number): string {
    const progress = { judge, done: tasks.length - tasks.filter(isOpen).length, total: tasks.length };
    if (!tasks[index]) return finishedPage(progress);
    const { item, order, answers } = tasks[index];
    const texts = order.map((system) => textOf(item, system)) as Pair;
    return questionPage({ number: index + 1, item, image: frameOf(item, folder), texts, answers }, progress);
  }

  function save(index: number, form: URLSearchParams): boolean {
    const task = tasks[index];
    const labels = CRITERIA.flatMap((criterion): Choice[] => {
      const choice = CHOICES.find((choice) => choice === form.get(criterion));
      return task && choice
        ? [{ kind: 'choice', judge, by: 'person', ...subjectOf(task.item, task.order), criterion, choice }]
        : [];
    });
    if (!task || labels.length < CRITERIA.length) return false;
    saveLabels(folder, labels);
    for (const { criterion, choice } of labels) task.answers[criterion] = choice;
    return true;
  }

  async function respond(request: IncomingMessage, response: ServerResponse): Promise<unknown> {
    const url = new URL(request.url!, 'http://127.0.0.1');
    if (url.pathname !== path) return response.writeHead(404).end('Open the whole address that was printed.');
    const index = Number(url.searchParams.get('pair')) - 1;
    if (request.method !== 'POST') {
      const page = pageOf(tasks[index] ? index : tasks.findIndex(isOpen));
      return response
        .writeHead(200, { 'content-type': 'text/html; charset=utf-8', 'cache-control': 'no-store' })
        .end(page);
    }
    const isForm = Number(request.headers['content-length']) <= MOST_FORM_BYTES;
    return isForm && save(index, new URLSearchParams(await readBody(request)))
      ? response.writeHead(303, { location: path }).end()
      : response.writeHead(400).end('Nothing was saved. Go back and answer all three questions.');
  }

  const server = createServer((request, response) =>
    respond(request, response).catch((error: Error) =>
      response.writeHead(500, { 'content-type': 'text/plain' }).end(`Nothing was saved: ${error.message}`),
    ),
  );
  await once(server.listen(options.port, '127.0.0.1'), 'listening').catch(() => {
    throw new InputError(`Port ${options.port} is not free. Choose another with --port.`);
  });
  return { address: `http://127.0.0.1:${(server.address() as AddressInfo).port}${path}`, server };
}
