import { beforeEach, describe, expect, it } from 'vitest';
import { HUB_HOST, mountHub } from '../../tools/models/hub-stand-in';
import {
  downloadModel,
  finishedText,
  modelWorker,
  modelWorkers,
  openModelRow,
  explainMoment,
  startAfresh,
  startDownload,
  VISION_MODEL,
} from '../stand-ins/local-setup';
import { TINY_ENDING, TINY_OPENINGS, tinyVisionModel } from '../stand-ins/tiny-onnx';
import { useHarness } from './harness';

const files = tinyVisionModel();

const answerTo = (picture: 'dark' | 'bright') => `${TINY_OPENINGS[picture]} ${TINY_ENDING}`;

/** Lets this many results be read from the GPU, then holds the rest until `release()` is called in the worker. */
const holdAfter = (reads: number) => `{
  const { mapAsync } = GPUBuffer.prototype;
  let left = ${reads};
  const gate = new Promise((resolve) => (self.release = resolve));
  GPUBuffer.prototype.mapAsync = async function (...args) {
    if (left-- <= 0) await gate;
    return mapAsync.apply(this, args);
  };
}`;

describe('a vision model on software WebGPU', () => {
  const harness = useHarness({ args: ['--enable-unsafe-webgpu'] });
  startAfresh(harness);
  beforeEach(() => mountHub(harness.server, (path) => files[path]));
  const hosts = () => [...new Set(harness.server.requests.map(({ host }) => host))];

  it('answers differently for a dark frame and a bright one, on the GPU, loaded once', async () => {
    const panel = await downloadModel(harness, VISION_MODEL);
    expect(hosts()).toEqual([HUB_HOST]);
    // This adapter has no 16-bit shaders.
    expect(harness.server.requests.filter(({ path }) => path.endsWith('_q4.onnx'))).toHaveLength(3);
    const worker = await modelWorker(panel);
    await worker.evaluate(`{
      const { dispatchWorkgroups } = GPUComputePassEncoder.prototype;
      self.dispatches = 0;
      GPUComputePassEncoder.prototype.dispatchWorkgroups = function (...args) {
        self.dispatches++;
        dispatchWorkgroups.apply(this, args);
      };
    }`);

    await explainMoment(harness);
    const first = await finishedText(panel, VISION_MODEL);
    expect(await panel.getByTestId('take-byline').innerText()).toContain('saw the frame');

    await explainMoment(harness, 979, { picture: 'pattern' });
    const second = await finishedText(panel, VISION_MODEL);
    expect([first, second]).toEqual([answerTo('dark'), answerTo('bright')]);

    expect(await worker.evaluate('dispatches')).toBeGreaterThan(0);
    expect([modelWorkers(panel), harness.errors]).toEqual([[worker], []]);
  });

  it('loads from storage when the panel opens, with no network, and can be tested from the settings', async () => {
    await downloadModel(harness, VISION_MODEL);
    await harness.reset();
    harness.server.unmount(HUB_HOST);
    const panel = await harness.openPanel();
    await modelWorker(panel);

    const { popup, row } = await openModelRow(harness, VISION_MODEL);
    await row.getByRole('button', { name: 'Test this model' }).click();
    await row.getByText('2 of 2 sentences passed').waitFor({ timeout: 60_000 });
    expect(await row.getByRole('definition').allInnerTexts()).toEqual([
      expect.stringMatching(/^[\d.]+ s$/),
      expect.stringMatching(/^[\d.]+ s$/),
      expect.stringMatching(/^[\d.,]+$/),
    ]);
    expect(await row.locator('q').innerText()).toBe(answerTo('dark'));
    await expect.poll(() => modelWorkers(popup)).toEqual([]);

    await explainMoment(harness);
    expect(await finishedText(panel, VISION_MODEL)).toBe(answerTo('dark'));
    expect(hosts()).not.toContain(HUB_HOST);
  });

  it("shows the narrator's card first, and answers in full after Stop", async () => {
    const panel = await downloadModel(harness, VISION_MODEL);
    const worker = await modelWorker(panel);
    await worker.evaluate(holdAfter(0));
    await explainMoment(harness);
    await panel.getByText(`${VISION_MODEL} is writing`).waitFor();
    expect(await panel.getByTestId('commentary').innerText()).toContain('IG');

    await panel.getByRole('button', { name: 'Stop' }).click();
    await panel.getByRole('button', { name: 'Retry' }).click();
    await worker.evaluate('release()');
    expect(await finishedText(panel, VISION_MODEL)).toBe(answerTo('dark'));
    expect(modelWorkers(panel)).toEqual([worker]);
  });

  it('survives a device lost while loading, and again during an answer', async () => {
    const destroyAt = (method: string) =>
      `{ const real = GPUDevice.prototype.${method};
         GPUDevice.prototype.${method} = function (...args) { this.destroy(); return real.apply(this, args); }; }`;
    const { promise: patched, resolve } = withResolvers();
    mountHub(
      harness.server,
      (path) => files[path],
      (_, content, response) => Boolean(patched.then(() => response.end(content))),
    );
    const { panel } = await startDownload(harness, VISION_MODEL);
    await (await modelWorker(panel)).evaluate(destroyAt('createBuffer'));
    resolve();
    const alert = panel.locator('.notice[role=alert]');
    await alert.waitFor();
    // The smaller model is named once the adapter has been asked.
    await expect
      .poll(() => alert.innerText())
      .toMatch(/graphics card dropped the model.*Llama 3\.2 1B needs less memory/s);

    const tab = await explainMoment(harness);
    expect(await finishedText(panel, VISION_MODEL)).toBe(answerTo('dark'));

    await (await modelWorker(panel)).evaluate(destroyAt('createCommandEncoder'));
    await panel.getByRole('button', { name: 'Retry' }).click();
    expect(await alert.innerText()).toContain('graphics card dropped the model');
    expect(await panel.getByTestId('commentary').innerText()).toContain('IG');
    await tab.clickExplain();
    expect(await finishedText(panel, VISION_MODEL)).toBe(answerTo('dark'));
  });
});

function withResolvers() {
  let resolve: () => void;
  return { promise: new Promise<void>((done) => (resolve = done)), resolve };
}
