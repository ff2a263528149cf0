import { expect, test } from 'vitest';
import {
  configureProvider,
  FIRST,
  holdSecondSentence,
  mountProvider,
  SECOND,
} from '../stand-ins/provider-setup';
import { expectAccessible } from './accessibility';
import { useHarness } from './harness';
import { askAt, cardIn, expectText, FINAL, forgetVideosAfterEach, videoTimeAt } from './panel-steps';

const harness = useHarness();
forgetVideosAfterEach(harness);

const focusedIn = (page) =>
  page.evaluate(() => {
    const { ariaLabel, labels, textContent } = document.activeElement;
    return ariaLabel ?? labels?.[0]?.textContent ?? textContent;
  });

/** Reaches a control with the Tab key alone, and checks that its focus shows. */
async function tabTo(page, name: RegExp) {
  for (let presses = 0; presses < 60; presses++) {
    await page.keyboard.press('Tab');
    const isReached = await page.evaluate(() => document.activeElement !== document.body);
    if (!isReached || !name.test(await focusedIn(page))) continue;
    return expect(await page.evaluate(() => getComputedStyle(document.activeElement).outlineStyle)).not.toBe(
      'none',
    );
  }
  throw new Error(`Tab never reaches ${name}.`);
}

test('the panel works from the keyboard, and speaks each card through one live region', async () => {
  const panel = await harness.openPanel();
  await panel.getByTestId('empty').waitFor();
  await expectAccessible(panel, 'no-video');
  const tab = await harness.openWatchPage(FINAL, { time: videoTimeAt('25:00') });
  await expectText(panel, 'empty').toContain('Ready when you are');
  const announcer = await panel.getByTestId('announcer').elementHandle();
  const expectSpoken = () =>
    expect.poll(() => announcer.evaluate((node) => node.isConnected && node.textContent));
  await expectSpoken().toBe('');

  await tabTo(panel, /^Explain this moment/);
  await panel.keyboard.press('Enter');
  await expectSpoken().toMatch(/^25:00\nBaron, then four for one\nIG took Baron/);
  await expectAccessible(panel, 'card');

  await tabTo(panel, /Correct the clock/);
  await panel.keyboard.press('Enter');
  await expect.poll(() => focusedIn(panel)).toMatch(/^The game clock/);
  await panel.keyboard.type('soon\n');
  await panel.getByRole('alert').getByText('That is not a time').waitFor();
  await expectAccessible(panel, 'clock-form');
  await panel.keyboard.press('Escape');
  await expect.poll(() => focusedIn(panel)).toContain('Correct the clock');

  await tabTo(panel, /24:29.*Baron/);
  await panel.keyboard.press('Enter');
  await expect
    .poll(() => tab.page.evaluate(() => document.querySelector('video').currentTime))
    .toBeLessThan(videoTimeAt('24:29'));

  await tab.startAdvert();
  await tab.button.press('Enter');
  await expectSpoken().toMatch(/^An advert is playing/);
  await expectAccessible(panel, 'advert');
});

test("a model's answer is spoken once, and Stop keeps the focus as it becomes Retry", async () => {
  const provider = mountProvider(harness, 'openai');
  const release = holdSecondSentence(provider);
  await configureProvider(harness, { provider: 'openai' });
  const { panel } = await askAt(harness, '25:00');
  const expectSpoken = () => expect.poll(() => panel.getByTestId('announcer').textContent());
  await expectText(panel, 'take-text').toBe(FIRST.trim());
  await expectSpoken().toContain('IG took Baron');

  await tabTo(panel, /^Stop/);
  await panel.keyboard.press('Enter');
  await expect.poll(() => focusedIn(panel)).toBe('Retry');
  release();
  await panel.keyboard.press('Enter');
  await expectSpoken().toContain(FIRST + SECOND);

  provider.script({ reply: `FNC take Baron. ${SECOND}` });
  await tabTo(panel, /^Ask about this moment/);
  await panel.keyboard.type('Why this fight?\n');
  await expectText(panel, 'answer-byline').toContain('withheld');
  await expectAccessible(panel, 'model-answer');

  provider.script({ key: 'another' });
  await cardIn(panel).getByRole('button', { name: 'Retry' }).first().press('Enter');
  await cardIn(panel, 'failed').waitFor();
  await expectAccessible(panel, 'model-failure');
});

test('the popup passes with each kind of engine', async () => {
  const popup = await harness.openPopup();
  for (const engine of ['Provider', 'On device', 'Narrator']) {
    await popup.getByRole('radio', { name: engine }).check();
    if (engine === 'On device') await popup.getByRole('button', { name: 'Download' }).first().waitFor();
    await expectAccessible(popup, `popup-${engine.split(' ').at(-1).toLowerCase()}`);
  }
});
