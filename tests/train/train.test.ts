import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { pinnedPython, PYTHON_PROJECT } from '../../cli/train/environment';
import { madeUpSplit } from '../made-up-split';
import { jsonIn, jsonLinesIn, scratchFolder } from '../scratch';

const { fresh } = scratchFolder();
const models = fresh();
// A graphics card would make the runs differ from each other.
const env = { ...process.env, HF_HUB_OFFLINE: '1', OMP_NUM_THREADS: '1', CUDA_VISIBLE_DEVICES: '' };
const run = (command, args, more = {}) =>
  spawnSync(command, args, { env: { ...env, ...more }, encoding: 'utf8' });
const cli = (...args) => run(process.execPath, ['--import', 'tsx', 'cli/main.ts', ...args]);

describe('in the pinned environment', () => {
  let suite;
  // The Python suite also leaves the tiny models for the tests after it.
  beforeAll(() => {
    mkdirSync(models);
    const python = process.env.SIDECASTER_TRAIN_PYTHON || pinnedPython();
    const args = ['-m', 'unittest', 'discover', '--buffer', '--start-directory', import.meta.dirname];
    suite = run(python, args, { PYTHONPATH: PYTHON_PROJECT, TINY_MODELS: models });
  });

  it("passes the Python package's own tests", () => {
    expect(suite.stderr).toMatch(/Ran [1-9]\d* tests.*\n\nOK\n$/);
  });

  it('trains each recipe from the command line, and evaluates the two', () => {
    const split = madeUpSplit(fresh());
    const recipes = {
      t5: ['--base', join(models, 't5')],
      vision: ['--base', join(models, 'llama'), '--encoder', join(models, 'blip2')],
    };
    const runs = Object.entries(recipes).map(([recipe, options]) => {
      const out = fresh(recipe);
      const { status, stdout, stderr } = cli(
        'train',
        split,
        '--recipe',
        recipe,
        ...options,
        '--steps',
        '3',
        '--out',
        out,
      );
      expect(stderr).toMatch(/^Training .* for 3 steps\nStep 3: validation loss [\d.]+\n$/);
      expect([status, stdout]).toEqual([
        0,
        expect.stringMatching(/^Step +Validation loss\n3 +[\d.]+ +kept\n/),
      ]);
      expect(jsonLinesIn(out, 'predictions.jsonl')).toEqual(
        Array(16).fill({ commentary: expect.any(String) }),
      );
      expect(readdirSync(out).sort()).toEqual(['model', 'predictions.jsonl', 'training.json']);
      return out;
    });
    const out = fresh();
    expect(cli('eval', join(split, 'test.jsonl'), '--systems', runs.join(), '--out', out).status).toBe(0);
    expect(jsonIn(out, 'run.json').systems).toEqual(['caster', 't5', 'vision']);
  });
});
