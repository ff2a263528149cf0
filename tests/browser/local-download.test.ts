import { beforeEach, describe, expect, it } from 'vitest';
import { PIECE_BYTES } from '../../lib/engines/local/download';
import { HUB_HOST, mountHub, sendFile, type HubFault } from '../../tools/models/hub-stand-in';
import {
  CPU_MODEL,
  downloadModel,
  finishedText,
  modelWorker,
  modelWorkers,
  openModelRow,
  explainMoment,
  startAfresh,
  startDownload,
} from '../stand-ins/local-setup';
import { padded, TINY_ENDING, TINY_OPENINGS, tinyTextModel } from '../stand-ins/tiny-onnx';
import { useHarness } from './harness';

const files = tinyTextModel();
const wholeAnswer = `${TINY_OPENINGS.blind} ${TINY_ENDING}`;

describe('a text model in a browser without WebGPU', () => {
  const harness = useHarness();
  const serve = (fault?: HubFault) =>
    mountHub(
      harness.server,
      (path) => files[path],
      (path, ...rest) => Boolean(fault && path.endsWith('.onnx') && fault(path, ...rest)),
    );
  startAfresh(harness);
  beforeEach(() => serve());
  const fetched = () =>
    harness.server.requests.filter(({ host }) => host === HUB_HOST).map(({ path }) => path);

  /** Holds back the weights. Resolves, once they are asked for, to a function that sends them. */
  const holdWeights = () =>
    new Promise<() => void>((resolve) =>
      serve((_, content, response) => (resolve(() => response.end(content)), true)),
    );

  it('says so before any download, and offers a model for the processor', async () => {
    const { popup, row } = await openModelRow(harness, 'Qwen3.5 2B');
    expect(await popup.getByRole('alert').innerText()).toContain('no usable WebGPU');
    expect(await row.getByRole('button', { name: 'Download' }).isDisabled()).toBe(true);
    expect(await popup.getByRole('listitem', { name: CPU_MODEL }).innerText()).toMatch(
      /370 MB.*Text only · Apache 2\.0/s,
    );
    expect(harness.server.requests).toEqual([]);

    const panel = await downloadModel(harness, CPU_MODEL);
    await explainMoment(harness);
    expect(await finishedText(panel, CPU_MODEL)).toBe(wholeAnswer);
    expect(await panel.getByTestId('take-byline').innerText()).toContain('without the frame');
    expect(harness.errors).toEqual([]);
  });

  it('goes on downloading after the popup closes, while the narrator answers', async () => {
    const held = holdWeights();
    const { popup, row, panel } = await startDownload(harness, CPU_MODEL);
    const send = await held;
    await row.getByRole('progressbar').waitFor();
    await popup.close();
    await explainMoment(harness);
    await panel.getByText(`Loading ${CPU_MODEL},`).waitFor();
    expect(await panel.getByTestId('model-progress').innerText()).toContain('Downloading');
    expect(await panel.getByTestId('commentary').innerText()).toContain('IG');
    send();
    expect(await finishedText(panel, CPU_MODEL)).toBe(wholeAnswer);
  });

  it('cancels, resumes within a file without fetching anything twice, and deletes', async () => {
    const weights = padded(files['onnx/model.onnx'], 3 * PIECE_BYTES);
    const ranges = [];
    const sendWeights = (upTo?: number) =>
      serve((_, __, response) => {
        ranges.push(response.req.headers.range);
        sendFile(response, weights, upTo);
        return true;
      });
    sendWeights(2.9 * PIECE_BYTES);
    const { row, panel } = await startDownload(harness, CPU_MODEL);
    const storedUrls = () =>
      panel.evaluate(
        `caches.open('sidecaster/models').then((cache) => cache.keys()).then((keys) => keys.map(({ url }) => url))`,
      );
    await expect.poll(storedUrls).toContainEqual(expect.stringContaining('.onnx?'));
    await panel.getByRole('button', { name: 'Cancel' }).click();
    await row.getByText('of 370 MB stored').waitFor();
    await expect.poll(() => modelWorkers(panel)).toEqual([]);

    sendWeights();
    await row.getByRole('button', { name: 'Resume' }).click();
    await row.getByText('In use').waitFor();
    expect(ranges).toEqual([undefined, expect.stringMatching(/^bytes=\d{7,}-$/)]);
    expect(fetched().filter((path) => path.endsWith('/tokenizer.json'))).toHaveLength(1);

    await row.getByRole('button', { name: 'Delete' }).click();
    await row.getByRole('button', { name: 'Download' }).waitFor();
    await expect.poll(() => modelWorkers(panel)).toEqual([]);
    expect(await storedUrls()).toEqual([]);
  });

  it('keeps no spoilt file, and succeeds on a retry', async () => {
    serve((_, content, response) => {
      response.writeHead(200, { 'content-length': content.length });
      response.write(content.subarray(0, 500), () => response.destroy());
      return true;
    });
    const { row, panel } = await startDownload(harness, CPU_MODEL);
    const alert = panel.locator('.notice[role=alert]');
    expect(await alert.innerText()).toContain('could not be downloaded');

    const faults: [string, HubFault][] = [
      ['protobuf', (_, content, response) => !!response.end(content.subarray(0, 500))],
      ['Could not locate', (_, __, response) => !!response.writeHead(404).end()],
    ];
    for (const [detail, fault] of faults) {
      serve(fault);
      await panel.getByRole('button', { name: 'Retry' }).click();
      expect(await alert.filter({ hasText: detail }).innerText()).toContain('could not be downloaded');
    }
    serve();
    await row.getByRole('button', { name: 'Retry' }).click();
    await row.getByText('In use').waitFor();
    expect(await alert.count()).toBe(0);
  });

  it('shows the shortfall first, and lets partial files go if the disk fills anyway', async () => {
    const cramped = await openModelRow(harness, CPU_MODEL, (popup) =>
      popup.evaluate('void (navigator.storage.estimate = async () => ({ quota: 150e6, usage: 50e6 }))'),
    );
    expect(await cramped.row.innerText()).toMatch(/370 MB to download.*Needs 640 MB more disk space/s);
    expect(await cramped.row.getByRole('button', { name: 'Download' }).isDisabled()).toBe(true);
    await cramped.popup.close();

    const held = holdWeights();
    const { row, panel } = await startDownload(harness, CPU_MODEL);
    const send = await held;
    await (
      await modelWorker(panel)
    ).evaluate(
      `void (Cache.prototype.put = async () => { throw new DOMException('Quota exceeded.', 'QuotaExceededError'); })`,
    );
    send();
    expect(await panel.locator('.notice[role=alert]').innerText()).toContain('not enough disk space');
    await row.getByRole('button', { name: 'Delete' }).click();
    await row.getByRole('button', { name: 'Download' }).waitFor();
  });
});
