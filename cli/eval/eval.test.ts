import { appendFileSync, chmodSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import jpeg from 'jpeg-js';
import { parseHTML } from 'linkedom';
import { PNG } from 'pngjs';
import { afterAll, beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { hasFfmpeg } from '../../tools/clock-frames';
import { madeUpRiotGame, riot } from '../../tests/games';
import { jsonIn, printed, scratchFolder } from '../../tests/scratch';
import { describeWith } from '../../tests/shared-data';
import { errorReply, streams } from '../../tests/stand-ins/provider-formats';
import { SEEING_MODEL, startProviderStandIn, TEXT_MODEL } from '../../tests/stand-ins/provider';
import { serveJudging } from './judging/server';
import { measure } from './metrics';
import { choiceIn, judgeByModel } from './model-judge';
import { writeReport } from './report/write-report';
import { runSystems } from './run';
import { importSheet, printSheet } from './sheet';

const { fresh, save } = scratchFolder();
const server = await startProviderStandIn();
afterAll(server.close);

const { start, text: chunk, end } = streams.openai;
const streamOf = (text) => ({
  status: 200,
  headers: { 'content-type': 'text/event-stream' },
  body: start + chunk(text) + end,
});
const answerWith = (answer) => server.script({ key: null, raw: (request) => streamOf(answer(request)) });
beforeEach(() => server.script({ key: null }));

const MODEL = { model: TEXT_MODEL, address: server.origin, parallel: 1 };
const kills = ['5:00', '10:00', '15:00', '20:00'].map((clock) => riot.kill(clock, 1, 6));
const game = save('game.json', madeUpRiotGame(kills));

/** Four examples with a caster's line, and one of a system `mine` that was written elsewhere. */
const examplesWith = (fields = {}) =>
  save(
    'examples.jsonl',
    kills
      .map((record) => ({ record, commentary: 'Down he goes.', outputs: { mine: 'A kill.' }, ...fields }))
      .map((example) => JSON.stringify(example))
      .join('\r\n'),
  );

async function run(input, options = {}) {
  const { out = fresh() } = options;
  await runSystems([input], { seed: 1, parallel: 1, ...options, out });
  return out;
}
const outputsOf = (out, system) => jsonIn(out, 'run.json').items.map(({ outputs }) => outputs[system]);
const summaryOf = (out) => jsonIn(out, 'summary.json');
const relevanceIn = (out) =>
  summaryOf(out).preferences.filter(({ criterion, type }) => criterion === 'relevance' && !type);

describe('run', () => {
  it("gives the paper's prompt the raw record and ours no name, and guards only ours", async () => {
    server.script({ key: null, reply: 'Arc kills Fyn. Fyn kills Arc. A CHAMPIONKILL event.' });
    const out = await run(game, { ...MODEL, systems: ['paper', 'grounded', 'grounded-unchecked'] });
    const prompts = server.generations().map(({ prompt }) => prompt);
    expect(prompts.map((prompt) => [/CHAMPIONKILL\|type/.test(prompt), /Fyn/.test(prompt)])).toEqual([
      ...Array(4).fill([true, false]),
      ...Array(4).fill([false, false]),
    ]);
    expect(outputsOf(out, 'grounded')).toMatchObject(
      Array(4).fill({ text: expect.stringMatching(/\w\. Arc kills Fyn\.$/), withheld: 2 }),
    );
    expect(summaryOf(out).mistakes).toMatchObject([
      { system: 'paper', leaks: 4, errors: 4 },
      { system: 'grounded', leaks: 0, errors: 0 },
      { system: 'grounded-unchecked', leaks: 4, errors: 4 },
    ]);
  });

  it('shows the narrator where no sentence passes, and counts that', async () => {
    server.script({ key: null, reply: 'Fyn kills Arc.' });
    const out = await run(game, MODEL);
    expect(outputsOf(out, 'grounded')).toMatchObject(outputsOf(out, 'narrator'));
    expect(summaryOf(out).systems[1]).toMatchObject({ system: 'grounded', stoodIn: 4 });
  });

  it('writes its prompts to a file, and takes the answers from another', async () => {
    const [prompts, systems] = [save('prompts.jsonl', ''), ['narrator', 'paper-json', 'card-with-take']];
    await run(game, { prompts, systems });
    const asked = readFileSync(prompts, 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(asked).toHaveLength(8);
    const lines = asked.map(({ id, user }) =>
      JSON.stringify({ id, text: user.includes('[Blue1]') ? '[Blue1] can push the mid lane.' : 'A kill.' }),
    );
    const out = await run(game, {
      answers: save('all.jsonl', lines.join('\r\n\r\n')),
      model: 'far',
      systems,
    });
    expect(outputsOf(out, 'paper-json')[0].text).toBe('A kill.');
    expect(outputsOf(out, 'card-with-take')[0].text).toBe(
      `${outputsOf(out, 'narrator')[0].text} Arc can push the mid lane.`,
    );
    const answers = save('some.jsonl', lines.slice(1).join('\n'));
    await expect(run(game, { answers, model: 'far', systems })).rejects.toThrow(asked[0].id);
  });

  it('goes on after a failure and a torn line, and asks nothing twice', async () => {
    const options = { ...MODEL, systems: ['paper'], out: fresh() };
    const echo = ({ prompt }) => /\d+\|timestamp/.exec(prompt)[0];
    server.script({
      key: null,
      raw: (request) =>
        server.requests.length > 3 ? errorReply('openai', 'quotaSpent', 'No more.') : streamOf(echo(request)),
    });
    await expect(run(game, options)).rejects.toThrow(/quota spent.*run again/);
    appendFileSync(join(options.out, 'cache.jsonl'), '\n{"version":1,"key":"ab');

    answerWith(echo);
    await run(game, options);
    await run(game, options);
    expect(server.generations()).toHaveLength(1);
    for (const { record, outputs } of jsonIn(options.out, 'run.json').items)
      expect(outputs.paper.text).toBe(`${record.timestamp}|timestamp`);
  });

  it('asks again when an answer breaks off, and keeps no half of one', async () => {
    const torn = { ...streamOf(''), body: start + chunk('Half an') };
    server.script({ key: null, raw: () => (server.requests.length === 1 ? torn : streamOf('Whole.')) });
    const out = await run(game, { ...MODEL, systems: ['paper'], moments: 1 });
    expect(outputsOf(out, 'paper')).toMatchObject([{ text: 'Whole.' }]);
  });

  it('extends a sample when more moments are asked for', async () => {
    const idsOf = async (options) => jsonIn(await run(game, options), 'run.json').items.map(({ id }) => id);
    const all = await idsOf({});
    expect(await idsOf({ moments: 2 })).toEqual(all.slice(0, 2));
    expect(await idsOf({ seed: 2 })).not.toEqual(all);
  });

  it.each([
    [{ systems: ['papers'] }, 'no system "papers"'],
    [{ systems: ['paper'] }, 'needs a model'],
    [{ ...MODEL, systems: ['paper-no-record'] }, 'needs an image'],
    [{ model: 'x' }, 'Say where x runs'],
    [{ ...MODEL, model: 'absent' }, 'absent failed: unknown model'],
  ])('names what is wrong: %#', async (options, cause) => {
    await expect(run(game, options)).rejects.toThrow(cause);
  });
});

describeWith('ffmpeg', hasFfmpeg, 'with frames', () => {
  const image = save('frame.png', PNG.sync.write({ width: 32, height: 18, data: Buffer.alloc(2304, 90) }));

  it('each ablation takes away one input', async () => {
    const systems = ['paper', 'paper-blank-image', 'paper-no-record'];
    await run(examplesWith({ image }), { ...MODEL, model: SEEING_MODEL, systems, moments: 1 });
    const seen = server.generations().map(({ prompt, image }) => ({
      record: prompt.includes('|type'),
      blank: jpeg.decode(image).data.every((value) => value > 250),
    }));
    expect(seen).toEqual([
      { record: true, blank: false },
      { record: true, blank: true },
      { record: false, blank: false },
    ]);
  });

  it('a model that cannot see is not told of a picture, and the run says so', async () => {
    await run(examplesWith({ image }), { ...MODEL, moments: 1 });
    expect(server.generations().at(-1).prompt).not.toMatch(/picture|screenshot/);
    expect(printed('warn')).toContain('did not take the image');
  });
});

describe('a model as judge', () => {
  it('is asked in both orders and is told no names', async () => {
    const out = await run(examplesWith());
    answerWith(({ prompt }) => (prompt.includes('A: A kill.') ? 'A' : '**B**'));
    await judgeByModel(out, MODEL);
    expect(server.generations()).toHaveLength(4 * 3 * 2);
    expect(server.generations().filter(({ prompt }) => /\b(mine|caster)\b/.test(prompt))).toEqual([]);
    expect(relevanceIn(out)[0]).toMatchObject({ pair: ['mine', 'caster'], count: 4, rate: 1 });
    expect(summaryOf(out).judges).toMatchObject([{ by: 'model', consistency: 1 }]);
  });

  it('gives parity if it always picks the first', async () => {
    const out = await run(examplesWith());
    answerWith(() => 'A');
    await judgeByModel(out, { ...MODEL, criteria: ['relevance'] });
    expect(relevanceIn(out)[0]).toMatchObject({ rate: 0.5, p: 1 });
    expect(summaryOf(out).judges).toMatchObject([{ consistency: 0 }]);
  });

  it.each([
    ['B.', 'second'],
    ['Commentary A is more relevant.', 'first'],
    ['A is vivid, but my answer is B', 'second'],
    ['B has more insight than A.', 'second'],
    ['A close call.', null],
    ['A is vivid, and B is right.', null],
  ])('reads the reply %j', (reply, choice) => {
    expect(choiceIn(reply)).toBe(choice);
  });
});

async function judging(out, judge) {
  const { address, server } = await serveJudging(out, { judge, port: 0 });
  onTestFinished(() => void server.close().closeAllConnections());
  const page = async () => (await fetch(address)).text();
  const post = (pair, answers) =>
    fetch(`${address}?pair=${pair}`, { method: 'POST', body: new URLSearchParams(answers) });
  async function prefer(text) {
    const { document } = parseHTML(await page());
    const choice = document.querySelector('.sides p').textContent === text ? 'first' : 'second';
    const pair = document.querySelector('form').getAttribute('action').split('=')[1];
    await post(pair, { relevance: choice, inspiration: choice, interestingness: 'tie' });
  }
  return { address, page, post, prefer };
}

describe('people as judges', () => {
  it('judge blind, go on where they stopped, and have their agreement measured', async () => {
    const out = await run(examplesWith());
    const ann = await judging(out, 'ann');
    expect(await ann.page()).not.toMatch(/\b(mine|caster)\b/);
    for (const text of ['A kill.', 'A kill.', 'A kill.']) await ann.prefer(text);
    const later = await judging(out, 'ann');
    expect(await later.page()).toContain('3 of 4 saved');
    await later.prefer('A kill.');
    expect(await later.page()).toContain('All judged');
    const ben = await judging(out, 'ben');
    for (let pair = 0; pair < 4; pair++) await ben.prefer('Down he goes.');

    await writeReport(out);
    expect(relevanceIn(out).map(({ judge, rate }) => [judge, rate])).toEqual([
      [null, 0.5],
      ['ann', 1],
      ['ben', 0],
    ]);
    expect(summaryOf(out).agreements[0]).toMatchObject({ among: 'people', count: 4, kappa: -1 });
  });

  it('save nothing from half a form, or without the printed address', async () => {
    const { address, page, post } = await judging(await run(examplesWith()), 'ann');
    expect((await post(1, { relevance: 'first' })).status).toBe(400);
    expect((await fetch(new URL('/', address))).status).toBe(404);
    expect(await page()).toContain('0 of 4 saved');
  });
});

it('a sheet names no system, and its labels last as long as their texts', async () => {
  const out = await run(examplesWith());
  printSheet(out, { sample: 3 });
  const [text] = vi.mocked(console.log).mock.lastCall;
  expect(text).not.toMatch(/\b(mine|caster)\b/);
  const judge = { judge: 'reader', by: 'model' };
  await expect(importSheet(out, save('blank.json', text), judge)).rejects.toThrow('no filled-in');

  const sheet = JSON.parse(text);
  for (const entry of sheet.moments.flatMap(({ commentaries }) => commentaries)) {
    const isMine = entry.text === 'A kill.';
    Object.assign(entry, { errors: isMine ? 2 : 0, leak: false, relevance: isMine ? 2 : 1 });
  }
  await importSheet(out, save('filled.json', sheet), judge);
  expect(summaryOf(out).mistakes.slice(2)).toMatchObject([
    { system: 'caster', judge: 'reader', count: 3, errors: 0 },
    { system: 'mine', judge: 'reader', count: 3, errors: 6 },
  ]);
  expect(relevanceIn(out)[0]).toMatchObject({ pair: ['mine', 'caster'], count: 3, rate: 0 });

  await run(examplesWith({ outputs: { mine: 'Another kill.' } }), { out });
  expect(relevanceIn(out)).toEqual([]);
});

it('text from captions, models and judges stays text in both pages', async () => {
  const markup = '</p></svg><img src=x onerror=alert(1)><script>alert(1)</script>';
  server.script({ key: null, reply: markup });
  const record = { type: markup, timestamp: 1000 };
  const out = await run(save('one.jsonl', { record, commentary: markup }), { ...MODEL, tournament: markup });
  const { page, prefer } = await judging(out, markup);
  const question = await page();
  await prefer(markup);
  await writeReport(out);
  const report = readFileSync(join(out, 'report.html'), 'utf8');
  expect(report).toContain('<svg');
  for (const html of [question, report]) {
    expect(html).not.toMatch(/<(img|script|link)/);
    const texts = [...parseHTML(html).document.querySelectorAll('.sides p:not(.note)')];
    expect(texts.map(({ textContent }) => textContent)).toEqual([markup, markup]);
  }
});

describe('metrics', () => {
  /** Stands in for Python and its libraries, which are too large for these tests. */
  function interpreter(code) {
    const path = save('python', `#!${process.execPath}\n${code}`);
    chmodSync(path, 0o755);
    return path;
  }

  it("sends the caster's words as references, and reports the scores", async () => {
    const out = await run(examplesWith());
    const python = interpreter(`
      const { references, systems } = JSON.parse(require('fs').readFileSync(0, 'utf8'));
      const each = systems.mine.map((text, index) => references[index].length - text.length);
      console.log(JSON.stringify({ method: process.argv[3], systems: { mine: { total: each[0], each } } }));`);
    measure(out, { python, only: ['distance'] });
    await writeReport(out);
    expect(summaryOf(out).measurements).toMatchObject([
      { method: 'distance', systems: { mine: { total: 6 } } },
    ]);
  });

  it('names what is missing', async () => {
    const [captioned, uncaptioned] = [await run(examplesWith()), await run(game)];
    const python = interpreter('console.error("Traceback\\nIt lacks bert_score."); process.exit(1);');
    expect(() => measure(captioned, { python })).toThrow('bertscore failed: It lacks bert_score.');
    expect(() => measure(captioned, { python: fresh('python') })).toThrow('Cannot run');
    expect(() => measure(uncaptioned, { python })).toThrow('no captions');
  });
});
