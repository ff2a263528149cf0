import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { checkSentence } from '../../cli/eval/fact-check/check-sentence';
import { takeSentences } from '../../lib/take/sentences';
import { findLocalModel } from '../../lib/engines/local/models';
import { EXTENSION_DIR } from '../../tools/browser/launch';
import { HUB_HOST, mountHub, repositoryIn } from '../../tools/models/hub-stand-in';
import { briefAt } from '../../tools/models/moments';
import { convertedFolderOf, realModels } from '../../tools/models/real-models';
import { useHarness } from '../browser/harness';
import { CPU_MODEL, downloadModel, explainMoment, finishedText, startAfresh } from '../stand-ins/local-setup';

const PATIENCE = 400_000;

describe('trained models on the processor, in the built extension', () => {
  const harness = useHarness();
  startAfresh(harness);

  it('goes from a click to checked commentary, offline and after a Stop', async () => {
    mountHub(harness.server, repositoryIn(convertedFolderOf(realModels.text)));
    await downloadModel(harness, CPU_MODEL, PATIENCE);
    await harness.reset();
    harness.server.unmount(HUB_HOST);

    await explainMoment(harness, 1469);
    const panel = await harness.panel();
    await panel.getByText(`${CPU_MODEL} is writing`).waitFor({ timeout: PATIENCE });
    expect(await panel.getByTestId('byline').innerText()).toContain('Narrator');
    await panel.getByRole('button', { name: 'Stop' }).click();
    // A model this small sometimes writes nothing fit to show, and then a viewer would retry too.
    const byline = panel.getByTestId('byline');
    for (let tries = 0; tries < 5 && (await byline.innerText()).includes('Narrator'); tries++) {
      await panel.getByRole('button', { name: 'Retry' }).click();
      await panel.getByRole('button', { name: 'Stop' }).waitFor();
      await panel.getByRole('button', { name: 'Retry' }).waitFor({ timeout: PATIENCE });
    }

    const text = await finishedText(panel, CPU_MODEL, PATIENCE);
    console.log(`${text}\n${await panel.getByTestId('byline').innerText()}`);
    expect(text).toMatch(/(?:\p{L}+ ){3}/u);
    const brief = await briefAt({ gameId: 'TRLH4_1002520047', seconds: 1469 });
    for (const sentence of takeSentences(text, 'en', true).sentences)
      expect(checkSentence(sentence, brief)).toBeNull();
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
