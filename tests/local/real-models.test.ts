import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { findLocalModel } from '../../lib/engines/local/models';
import { EXTENSION_DIR } from '../../tools/browser/launch';
import { HUB_HOST, mountHub, repositoryIn } from '../../tools/models/hub-stand-in';
import { convertedFolderOf, realModels } from '../../tools/models/real-models';
import { useHarness } from '../browser/harness';
import { CPU_MODEL, downloadModel, explainMoment, startAfresh } from '../stand-ins/local-setup';

const PATIENCE = 400_000;

describe('trained models on the processor, in the built extension', () => {
  const harness = useHarness();
  startAfresh(harness);

  it('goes from a click to a finished take, offline and after a Stop', async () => {
    mountHub(harness.server, repositoryIn(convertedFolderOf(realModels.text)));
    await downloadModel(harness, CPU_MODEL, PATIENCE);
    await harness.reset();
    harness.server.unmount(HUB_HOST);

    await explainMoment(harness, 1469);
    const panel = await harness.panel();
    await panel.getByText(`${CPU_MODEL} is writing`).waitFor({ timeout: PATIENCE });
    const facts = await panel.getByTestId('commentary').innerText();
    await panel.getByRole('button', { name: 'Stop' }).click();
    await panel.getByRole('button', { name: 'Retry' }).click();
    await panel.getByRole('button', { name: 'Stop' }).waitFor();
    await panel.getByRole('button', { name: 'Retry' }).waitFor({ timeout: PATIENCE });

    // A model this small often writes nothing that passes, and the card is whole either way.
    const take = await panel.getByTestId('take').innerText();
    console.log(take);
    expect(take).toMatch(/screened for spoilers|could not be vouched for/);
    expect(await panel.getByTestId('commentary').innerText()).toBe(facts);
    expect(harness.errors).toEqual([]);
  });

  // The listed vision models need a real GPU, so this one is handed to the built worker directly.
  it('names the colour of a frame with a trained vision model', async () => {
    mountHub(harness.server, repositoryIn(convertedFolderOf(realModels.vision)));
    const model = { ...findLocalModel(realModels.text), id: realModels.vision, sees: true };
    const file = readdirSync(join(EXTENSION_DIR, 'assets')).find((name) =>
      name.startsWith('transformers-worker'),
    );
    const page = await harness.openExtensionPage('manifest.json');
    const answers = await page.evaluate(
      async ({ url, model }) => {
        const worker = new Worker(url, { type: 'module' });
        worker.postMessage({ type: 'load', build: { model, precision: 'f32' } });
        const prompt = { system: 'Answer briefly.', user: 'What colour is the circle?' };
        const texts = [];
        for (const [id, colour] of ['red', 'blue'].entries()) {
          const canvas = Object.assign(document.createElement('canvas'), { width: 1280, height: 720 });
          const context = Object.assign(canvas.getContext('2d'), { fillStyle: 'white' });
          context.fillRect(0, 0, 1280, 720);
          context.fillStyle = colour;
          context.arc(640, 360, 250, 0, 2 * Math.PI);
          context.fill();
          worker.postMessage({ type: 'write', id, prompt, frame: canvas.toDataURL('image/jpeg') });
          texts[id] = '';
          await new Promise((resolve, reject) => {
            worker.onmessage = ({ data }) => {
              if (data.type === 'text') texts[id] += data.text;
              if (data.type === 'done') resolve(null);
              if (data.type === 'failed') reject(new Error(data.detail));
            };
          });
        }
        return texts;
      },
      { url: `/assets/${file}`, model },
    );
    console.log(answers);
    expect(answers).toEqual([expect.stringMatching(/\bred\b/i), expect.stringMatching(/\bblue\b/i)]);
  });
});
