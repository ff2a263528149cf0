import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { STAND_IN_KEY } from '../stand-ins/provider';
import { configureProvider, mountProvider } from '../stand-ins/provider-setup';
import { useHarness } from './harness';
import { EVERYTHING_STORED } from './key-search';
import { askAt, cardIn, expectText, forgetVideosAfterEach, videoTimeAt } from './panel-steps';

const [FIRST, SECOND] = ['Ning finishes off Rekkles. ', 'IG can break the base now.'];
const harness = useHarness();
forgetVideosAfterEach(harness);

let provider;
beforeAll(async () => {
  provider = mountProvider(harness, 'openai');
  await configureProvider(harness, { provider: 'openai' });
});

test('an answer outlives the worker, and the next click works', async () => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  onTestFinished(() => release());
  provider.script({ reply: [FIRST, SECOND], beforeChunk: (index) => index === 1 && held });
  const { tab, panel } = await askAt(harness, '25:00');
  await expectText(panel, 'commentary').toBe(FIRST.trim());
  await harness.stopWorker();
  release();
  await expectText(panel, 'commentary').toBe(FIRST + SECOND);

  await harness.stopWorker();
  await tab.seek(videoTimeAt('25:10'));
  await tab.clickExplain();
  await expectText(panel, 'earlier').toMatch(/25:10[^]*25:00/);
});

test('an update keeps the cards, the settings and the key', async () => {
  provider.script({ reply: SECOND });
  const { tab, panel } = await askAt(harness, '25:00');
  await cardIn(panel).getByText(SECOND).waitFor();
  await expect.poll(() => panel.evaluate(EVERYTHING_STORED)).toContain(SECOND);
  await harness.reloadExtension();

  provider.script({ reply: FIRST });
  await tab.page.reload();
  await tab.page.evaluate(() => window.standIn.ready);
  await tab.seek(videoTimeAt('25:10'));
  await tab.clickExplain();
  const reopened = await harness.panel();
  await expectText(reopened, 'commentary').toBe(FIRST.trim());
  await expectText(reopened, 'earlier').toMatch(/25:10[^]*25:00/);
  expect(provider.generations().at(-1).key).toBe(STAND_IN_KEY);
});
