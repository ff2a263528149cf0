import { chmodSync, existsSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { madeUpSplit } from '../../tests/made-up-split';
import { jsonIn, jsonLinesIn, printed, scratchFolder } from '../../tests/scratch';
import { evalCommand } from '../eval/command';
import { trainCommand } from './command';
import { pinnedPython } from './environment';

// These tests put a script in Python's place. `npm run test:train` runs the real package.
const { fresh, save } = scratchFolder();

function script(body) {
  const path = save('python.cjs', `#!${process.execPath}\nconst fs = require('fs');\n${body}`);
  chmodSync(path, 0o755);
  return path;
}

const withJob = (body) =>
  script(`const job = JSON.parse(fs.readFileSync(0, 'utf8'));
    fs.writeFileSync(job.out + '/job.json', JSON.stringify(job));
    fs.mkdirSync(job.out + '/checkpoints/checkpoint-1', { recursive: true });
    ${body}`);

const echo = withJob(`console.log(JSON.stringify({
  predictions: job.test.map(({ record }) => 'About ' + record),
  validation: [{ step: 1, loss: 2 }], bestStep: 1, device: 'none', fourBit: false, versions: {},
}));`);

function parse(command, args) {
  for (const each of [command, ...command.commands]) each.exitOverride().configureOutput({ writeErr() {} });
  return command.parseAsync(args, { from: 'user' });
}

async function train(split, options, out = fresh('run'), python = echo) {
  await parse(trainCommand(), [split, '--python', python, '--out', out, ...options.split(' ')]);
  return out;
}

const jobOf = async (...args) => jsonIn(await train(...args), 'job.json');
const newSplit = () => madeUpSplit(fresh());

describe('train', () => {
  it("has the paper's defaults, and writes a prediction for each test example in order", async () => {
    const split = newSplit();
    const out = await train(split, '--recipe T5');
    const { settings, test } = jsonIn(out, 'job.json');
    expect(settings).toMatchObject({ base: 'google-t5/t5-base', steps: 10_000, rate: 0.001, dropout: 0.5 });
    const records = jsonLinesIn(split, 'test.jsonl').map(({ linearized }) => linearized);
    expect(test).toEqual(records.map((record) => ({ record })));
    expect(jsonLinesIn(out, 'predictions.jsonl')).toEqual(
      records.map((record) => ({ commentary: `About ${record}` })),
    );
    expect(existsSync(join(out, 'checkpoints'))).toBe(false);
    expect((await jobOf(split, '--recipe vision')).settings).toEqual({
      recipe: 'vision',
      base: 'meta-llama/Llama-2-7b-hf',
      encoder: 'Salesforce/blip2-flan-t5-xxl',
      steps: 1000,
      rate: 3e-5,
      dropout: 0.1,
      batch: 12,
      every: 50,
      grid: 4,
      seed: 1,
    });
  });

  it('takes one input away in every part, for an ablation', async () => {
    const split = newSplit();
    const shown = async (input) => {
      const { train, validation, test } = await jobOf(split, `--recipe vision --ablate ${input}`);
      const all = [...train, ...validation, ...test];
      return ['record', 'image'].map((field) => new Set(all.map((example) => example[field])).size);
    };
    expect([await shown('image'), await shown('record')]).toEqual([
      [48, 1],
      [1, 48],
    ]);
  });

  it('reads a split that Windows has saved as it does a clean one', async () => {
    const split = newSplit();
    const { out, ...clean } = await jobOf(split, '--recipe vision');
    for (const path of ['train', 'validation', 'test'].map((part) => join(split, `${part}.jsonl`)))
      writeFileSync(path, `\uFEFF${readFileSync(path, 'utf8').replaceAll('\n', ' \r\n\r\n')}`);
    expect(await jobOf(split, '--recipe vision')).toEqual({
      ...clean,
      out: expect.not.stringContaining(out),
    });
  });

  it('names a missing image before it makes anything, and only where images are used', async () => {
    const [split, out] = [newSplit(), fresh()];
    const image = join(split, jsonLinesIn(split, 'test.jsonl')[3].image);
    rmSync(image);
    await expect(train(split, '--recipe vision', out)).rejects.toThrow(`There is no file ${image}.`);
    expect(existsSync(out)).toBe(false);
    await train(split, '--recipe vision --ablate image');
    const [first] = jsonLinesIn(split, 'train.jsonl');
    writeFileSync(join(split, 'test.jsonl'), JSON.stringify({ ...first, image: null }));
    await expect(train(split, '--recipe vision')).rejects.toThrow('Example 1 of test.jsonl has no image.');
    expect(printed('warn')).toContain('MADEUP_1 is in train.jsonl and another part');
  });

  it.each([
    ['--recipe bert', 'Choose from t5, vision.'],
    ['--recipe t5 --ablate image', '--ablate is only used with --recipe vision.'],
    ['--recipe t5 --rate 0', 'over 0 and under 1'],
    ['--recipe t5 --dropout 50', '0 or more and under 1'],
    ['--recipe vision --projection none.pth', 'There is no file'],
  ])('refuses %s', (options, cause) => expect(train(newSplit(), options)).rejects.toThrow(cause));

  it.each([
    [`console.log('{"error":"It is gated."}')`, /^It is gated\.$/],
    [`process.kill(process.pid, 'SIGKILL')`, 'too little memory'],
    [`process.kill(process.pid, 'SIGINT')`, 'The same command goes on'],
  ])('says why Python ended after %s, and goes on later', async (ending, cause) => {
    const [split, out] = [newSplit(), fresh()];
    await expect(train(split, '--recipe t5', out, withJob(ending))).rejects.toThrow(cause);
    expect(existsSync(join(out, 'checkpoints/checkpoint-1'))).toBe(true);
    await train(split, '--recipe t5', out);
    expect(jsonLinesIn(out, 'predictions.jsonl')).toHaveLength(16);
  });

  it("never writes over another run's work, nor repeats a finished one", async () => {
    const split = newSplit();
    const out = await train(split, '--recipe t5 --steps 5');
    await expect(train(split, '--recipe t5 --steps 6', out)).rejects.toThrow('holds a run with --steps 5.');
    await train(split, '--recipe t5 --steps 5', out, 'no-such-python');
    expect(printed('warn')).toContain('already finished');
    writeFileSync(join(split, 'train.jsonl'), JSON.stringify(jsonLinesIn(split, 'train.jsonl')[0]));
    await expect(train(split, '--recipe t5 --steps 5', out)).rejects.toThrow('on other examples');
    const theirs = dirname(dirname(save('model/weights.bin', 'theirs')));
    await expect(train(split, '--recipe t5', theirs)).rejects.toThrow('model is in the way');
  });

  it('lets the settings be mended after a start that came to nothing', async () => {
    const [split, out] = [newSplit(), fresh()];
    await expect(train(split, '--recipe t5', out, 'no-such-python')).rejects.toThrow(
      'Cannot run no-such-python.',
    );
    await train(split, '--recipe t5 --base https://huggingface.co/google-t5/t5-small', out);
    expect(jsonIn(out, 'training.json').settings.base).toBe('google-t5/t5-small');
  });
});

it('installs the environment once, and again after a failure or a change of pins', () => {
  const [cache, calls, broken] = [fresh(), save('calls', ''), save('broken', '')];
  vi.stubEnv('XDG_CACHE_HOME', cache);
  onTestFinished(() => void vi.unstubAllEnvs());
  const python = script(`const [, tool, folder] = process.argv.slice(2);
    if (tool === 'venv') fs.cpSync(__filename, folder + '/bin/python');
    if (tool === 'pip') fs.appendFileSync('${calls}', 'pip ');
    if (tool === 'pip' && fs.existsSync('${broken}')) process.exit(1);`);
  expect(() => pinnedPython('no-such-python')).toThrow('needs Python 3.11');
  expect(() => pinnedPython(python)).toThrow('pip could not install');
  rmSync(broken);
  expect([pinnedPython(python), pinnedPython(python)]).toEqual(
    Array(2).fill(join(cache, 'sidecaster/train/bin/python')),
  );
  expect(readFileSync(calls, 'utf8')).toBe('pip pip ');
  writeFileSync(join(cache, 'sidecaster/train/installed.txt'), 'torch==1.0');
  pinnedPython(python);
  expect(readFileSync(calls, 'utf8')).toBe('pip pip pip ');
});

describe('a run as a system of eval', () => {
  async function evaluate(input, systems) {
    const out = fresh();
    await parse(evalCommand(), [input, '--systems', systems, '--out', out]);
    return out;
  }

  it('gives each shuffled moment its own prediction, and says what the system is', async () => {
    const split = newSplit();
    const runs = [
      await train(split, '--recipe t5', fresh('My T5')),
      await train(split, '--recipe vision --ablate image'),
    ];
    const out = await evaluate(join(split, 'test.jsonl'), `${runs[0]}/ , ${runs[1]}`);
    const { systems, items } = jsonIn(out, 'run.json');
    expect(systems).toEqual(['caster', 'my-t5', 'run']);
    expect(items.map(({ outputs }) => outputs['my-t5'].text)).toEqual(
      items.map(({ linearized }) => `About ${linearized}`),
    );
    expect(readFileSync(join(out, 'report.html'), 'utf8')).toContain(
      'fine-tuned for 1000 steps with a blank image',
    );
  });

  it('refuses a run that does not fit', async () => {
    const split = newSplit();
    const [test, run, stopped] = [join(split, 'test.jsonl'), await train(split, '--recipe t5'), fresh()];
    await expect(evaluate(join(split, 'train.jsonl'), run)).rejects.toThrow('has no commentary on');
    await expect(evaluate(test, split)).rejects.toThrow('is not a folder that "train" wrote');
    await expect(evaluate(run, 'narrator')).rejects.toThrow('give it in --systems');
    await expect(train(split, '--recipe t5', stopped, withJob('process.exit(1)'))).rejects.toThrow('failed');
    await expect(evaluate(test, stopped)).rejects.toThrow('has not finished');
    const paper = join(dirname(run), 'paper');
    renameSync(run, paper);
    await expect(evaluate(test, paper)).rejects.toThrow('already a system named paper');
    writeFileSync(join(paper, 'predictions.jsonl'), '{"commentary":"One."}');
    await expect(evaluate(test, paper)).rejects.toThrow('has 1 lines for 16 test examples');
  });
});
