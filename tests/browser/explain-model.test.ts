import jpeg from 'jpeg-js';
import { beforeAll, beforeEach, describe, expect, it, onTestFinished } from 'vitest';
import { PICKS } from '../../lib/take/reply';
import { describeWithLlama, startLlamaServer } from '../stand-ins/llama-server';
import { SEEING_MODEL, STAND_IN_KEY } from '../stand-ins/provider';
import {
  configureProvider,
  FIRST,
  holdSecondSentence,
  mountProvider,
  SECOND,
} from '../stand-ins/provider-setup';
import { expectAccessible } from './accessibility';
import { useHarness } from './harness';
import {
  askAt,
  cardIn,
  expectText,
  FINAL,
  forgetVideosAfterEach,
  GROUPS,
  textOf,
  videoTimeAt,
} from './panel-steps';

describe('commentary from a provider', () => {
  const harness = useHarness();
  forgetVideosAfterEach(harness);
  let provider;
  beforeAll(async () => {
    mountProvider(harness, 'openai');
    await configureProvider(harness, { provider: 'openai' });
  });
  beforeEach(() => void (provider = mountProvider(harness, 'openai', { reply: FIRST + SECOND })));

  it('streams a take beside the facts, having sent no name and nothing of the result', async () => {
    const release = holdSecondSentence(provider);
    const { panel } = await askAt(harness, '25:00');
    await expectText(panel, 'take-text').toBe(FIRST.trim());
    release();
    await expectText(panel, 'take-text').toBe(FIRST + SECOND);
    await expectText(panel, 'take-byline').toMatch(new RegExp(`^${SEEING_MODEL} · saw the frame · screened`));

    const [{ image, prompt, key }] = provider.generations();
    await expectText(panel, 'commentary').toContain('IG took Baron');
    const { width, data } = jpeg.decode(image);
    const brightestIn = (left, right) => {
      let most = 0;
      for (let y = 0; y < 64; y++)
        for (let x = left; x < right; x++) most = Math.max(most, data[4 * (y * width + x) + 2]);
      return most;
    };
    // The teams' tags are covered, and the score between them is not.
    expect([width, brightestIn(0, 450) < 20, brightestIn(830, 1280) < 20]).toEqual([1280, true, true]);
    expect(brightestIn(560, 720)).toBeGreaterThan(150);
    expect(key).toBe(STAND_IN_KEY);
    expect(prompt).toContain('Hookshot');
    expect(prompt).not.toMatch(/JackeyLove|FNC|\bIG\b|Worlds|2018|TRLH|25:15|27:/);
  });

  it('withholds a false sentence and says so, and leaves the card whole when none is left', async () => {
    provider.script({ reply: `Rookie kills Rekkles. ${SECOND}` });
    const { panel } = await askAt(harness, '25:00');
    await expectText(panel, 'take-byline').toContain('1 sentence could not be vouched for');
    await expectText(panel, 'take-text').toBe(SECOND);

    provider.script({ reply: 'Sure! Here is my take. FNC take Baron. IG go on to win the game.' });
    await panel.getByRole('button', { name: 'Retry' }).click();
    await expectText(panel, 'take-byline').toContain('had nothing safe to add');
    await expectText(panel, 'commentary').toContain('IG took Baron');
    expect(await textOf(panel, 'card')).not.toMatch(/Sure|FNC take Baron|win the game/);
  });

  it('stops, retries, and never pays twice for the same moment', async () => {
    holdSecondSentence(provider);
    const { tab, panel } = await askAt(harness, '25:00');
    await expectText(panel, 'take-text').toBe(FIRST.trim());
    await panel.getByRole('button', { name: 'Stop' }).click();
    await expect.poll(() => provider.generations()[0].abandoned).toBe(true);
    await expectText(panel, 'take-byline').toContain('did not finish');

    provider.script({ reply: FIRST + SECOND });
    await panel.getByRole('button', { name: 'Retry' }).click();
    await cardIn(panel).getByText(SECOND).waitFor();
    await tab.seek(videoTimeAt('25:20'));
    await tab.clickExplain();
    await cardIn(panel).getByText('25:20').waitFor();
    await tab.seek(videoTimeAt('25:00'));
    await tab.clickExplain();
    await cardIn(panel).getByText(SECOND).waitFor();
    await expectText(panel, 'clock').toBe('25:00');
    // The retry, and 25:20.
    expect(provider.generations()).toHaveLength(2);
  });

  it('answers a question with facts that the model picks, and one about the result without the model', async () => {
    const { panel } = await askAt(harness, '25:00');
    await cardIn(panel).getByText(SECOND).waitFor();
    const ask = async (question) => {
      await panel.getByLabel('Ask about this moment').fill(question);
      await panel.keyboard.press('Enter');
      return panel.getByTestId('follow-up').filter({ hasText: question });
    };
    provider.script({ reply: `${PICKS} 1\nIG.\n${SECOND}` });
    await (await ask('Why did Ning go in?')).getByText(SECOND).waitFor();
    await expectText(panel, 'follow-up').toMatch(/^Why did Ning go in\?\s+IG took Baron[^]*take\s+FNC need/i);
    await (await ask('Who wins?')).getByText('does not say how a game goes on').waitFor();
    await (await ask('And the minions?')).getByText(SECOND).waitFor();
    expect(provider.generations().map(({ prompt }) => prompt)).toEqual([
      expect.stringContaining('Why did [Red2] go in?'),
      expect.stringMatching(/Earlier question: Why did \[Red2\] go in\?[^]*And the minions\?/),
    ]);
    await expectAccessible(panel, 'follow-ups');
  });

  it('keeps the facts when the provider fails, with a next step', async () => {
    provider.script({ fault: 'badKey' });
    const { panel } = await askAt(harness, '25:00');
    await cardIn(panel, 'failed').getByRole('alert').waitFor();
    await expectText(panel, 'card').toContain('did not accept your API key');
    await expectText(panel, 'commentary').toContain('IG took Baron');
    provider.script({ reply: FIRST + SECOND });
    await panel.getByRole('button', { name: 'Retry', exact: true }).click();
    await expectText(panel, 'take-text').toBe(FIRST + SECOND);
  });

  it('says that an advert is playing, with no card and no model call', async () => {
    const tab = await harness.openWatchPage(FINAL, { time: videoTimeAt('15:00') });
    await tab.startAdvert();
    await tab.clickExplain();
    const panel = await harness.panel();
    await expectText(panel, 'notice').toContain('An advert is playing');
    expect([await panel.getByTestId('card').count(), provider.generations().length]).toEqual([0, 0]);
    await tab.endAdvert();
    await tab.clickExplain();
    await expectText(panel, 'clock').toBe('15:00');
  });

  it('keeps an answer with its own tab, whose links never seek another', async () => {
    const release = holdSecondSentence(provider);
    const other = await harness.openWatchPage(GROUPS, { time: 100 });
    const { tab, panel } = await askAt(harness, '25:00');
    await expectText(panel, 'take-text').toBe(FIRST.trim());
    await other.page.bringToFront();
    await panel.locator('.matchup').getByText('SKT').waitFor();
    release();
    expect(await panel.getByTestId('card').count()).toBe(0);

    await tab.page.bringToFront();
    await expectText(panel, 'take-text').toBe(FIRST + SECOND);
    await panel.getByRole('button', { name: /24:43/ }).click();
    await expect.poll(tab.currentTime).toBeLessThan(videoTimeAt('24:43'));
    expect(await other.currentTime()).toBe(100);
  });
});

describe('a provider with no model picked', () => {
  const harness = useHarness();

  it('says on the card why there is no take', async () => {
    const popup = await harness.openPopup();
    await popup.getByRole('radio', { name: 'Provider' }).check();
    await popup.close();
    const { panel } = await askAt(harness, '25:00');
    await expectText(panel, 'card').toMatch(/IG took Baron[^]*No model is chosen yet/);
    await expectAccessible(panel, 'no-model');
  });
});

describeWithLlama('commentary from a real llama-server', () => {
  const harness = useHarness();

  it('reaches the guard, which shows none of its nonsense', async () => {
    const server = await startLlamaServer();
    onTestFinished(() => server.close());
    await configureProvider(harness, server);
    const { panel } = await askAt(harness, '24:29');
    await expectText(panel, 'take-byline').toMatch(/nothing safe to add[^]*withheld/);
    expect(await panel.getByTestId('take-text').count()).toBe(0);
  });
});
