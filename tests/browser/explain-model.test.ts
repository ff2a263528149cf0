import jpeg from 'jpeg-js';
import { beforeAll, beforeEach, describe, expect, it, onTestFinished } from 'vitest';
import { LLAMA_WORDS } from '../stand-ins/llama-models';
import { describeWithLlama, startLlamaServer } from '../stand-ins/llama-server';
import { SEEING_MODEL, STAND_IN_KEY } from '../stand-ins/provider';
import {
  configureProvider,
  FIRST,
  holdSecondSentence,
  mountProvider,
  SECOND,
} from '../stand-ins/provider-setup';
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

  it('streams checked sentences, having sent the captured frame and nothing of the result', async () => {
    const release = holdSecondSentence(provider);
    const { panel } = await askAt(harness, '25:00');
    await expectText(panel, 'commentary').toBe(FIRST.trim());
    release();
    await expectText(panel, 'commentary').toBe(FIRST + SECOND);
    await expectText(panel, 'byline').toMatch(new RegExp(`^${SEEING_MODEL} · saw the frame · .*checked$`));

    const [{ image, prompt, key }] = provider.generations();
    expect(await panel.getByAltText('The captured frame').getAttribute('src')).toBe(
      `data:image/jpeg;base64,${image.toString('base64')}`,
    );
    expect(jpeg.decode(image).width).toBe(1280);
    expect(key).toBe(STAND_IN_KEY);
    expect(prompt).toContain('JackeyLove');
    expect(prompt).not.toMatch(/Worlds|2018|TRLH|25:15|27:/);
  });

  it('withholds a false sentence and says so, and lets the narrator stand in when none is left', async () => {
    provider.script({ reply: 'Rookie kills Rekkles. Look: <img src=x> stays text.' });
    const { panel } = await askAt(harness, '25:00');
    await expectText(panel, 'byline').toContain('1 sentence failed the fact check');
    await expectText(panel, 'commentary').toBe('Look: <img src=x> stays text.');

    provider.script({ reply: 'FNC take Baron. IG go on to win the game.' });
    await panel.getByRole('button', { name: 'Retry' }).click();
    await expectText(panel, 'byline').toMatch(/Narrator[^]*Nothing that .* passed the fact check/);
    expect(await textOf(panel, 'commentary')).toContain('IG took Baron');
  });

  it('stops, retries, and never pays twice for the same moment', async () => {
    holdSecondSentence(provider);
    const { tab, panel } = await askAt(harness, '25:00');
    await expectText(panel, 'commentary').toBe(FIRST.trim());
    await panel.getByRole('button', { name: 'Stop' }).click();
    await expect.poll(() => provider.generations()[0].abandoned).toBe(true);
    await expectText(panel, 'byline').toContain('did not finish');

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

  it('cancels the last answer at a new click', async () => {
    holdSecondSentence(provider);
    const { tab, panel } = await askAt(harness, '25:00');
    await expectText(panel, 'commentary').toBe(FIRST.trim());
    await tab.seek(videoTimeAt('25:10'));
    await tab.clickExplain();
    await expect.poll(() => provider.generations().map(({ abandoned }) => abandoned)).toEqual([true, false]);
    expect(await textOf(panel, 'clock')).toBe('25:10');
  });

  it('answers a follow-up question under the same rules', async () => {
    const { panel } = await askAt(harness, '25:00');
    await cardIn(panel).getByText(SECOND).waitFor();
    provider.script({ reply: 'IG won the game. IG lead by about 9k gold.' });
    await panel.getByLabel('Ask about this moment').fill('Who wins?');
    await panel.keyboard.press('Enter');
    await expectText(panel, 'follow-up').toMatch(
      /Who wins\?\s+IG lead by about 9k gold\.[^]*1 sentence failed/,
    );
    expect(provider.generations()[0].prompt).toContain('Who wins?');
  });

  it.each([
    ['badKey', 'did not accept your API key'],
    ['quotaSpent', 'used up'],
    ['unknownModel', 'does not know this model'],
    ['errorInStream', 'Retry'],
  ])('falls back to the narrator on %s, with a next step', async (fault, message) => {
    provider.script({ fault });
    const { panel } = await askAt(harness, '25:00');
    await cardIn(panel, 'failed').getByRole('alert').waitFor();
    expect(await textOf(panel, 'card')).toContain(message);
    expect(await textOf(panel, 'commentary')).toContain('IG took Baron');
    provider.script({ reply: FIRST + SECOND });
    await panel.getByRole('button', { name: 'Retry', exact: true }).click();
    await expectText(panel, 'commentary').toBe(FIRST + SECOND);
  });

  it('says that an advert is playing, with no card and no model call (scenario 4)', async () => {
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

  it('keeps an answer with its own tab, whose links never seek another (scenario 13)', async () => {
    const release = holdSecondSentence(provider);
    const other = await harness.openWatchPage(GROUPS, { time: 100 });
    const { tab, panel } = await askAt(harness, '25:00');
    await expectText(panel, 'commentary').toBe(FIRST.trim());
    await other.page.bringToFront();
    await panel.locator('.matchup').getByText('SKT').waitFor();
    release();
    expect(await panel.getByTestId('card').count()).toBe(0);

    await tab.page.bringToFront();
    await expectText(panel, 'commentary').toBe(FIRST + SECOND);
    await panel.getByRole('button', { name: /24:43/ }).click();
    await expect.poll(tab.currentTime).toBeLessThan(videoTimeAt('24:43'));
    expect(await other.currentTime()).toBe(100);
  });
});

describeWithLlama('commentary from a real llama-server', () => {
  const harness = useHarness();

  it('streams into the card, from a model that saw the frame', async () => {
    const server = await startLlamaServer();
    onTestFinished(() => server.close());
    await configureProvider(harness, server);
    const { panel } = await askAt(harness, '24:29');
    await expectText(panel, 'byline').toContain('saw the frame');
    const words = (await textOf(panel, 'commentary')).split(' ');
    expect(LLAMA_WORDS).toEqual(expect.arrayContaining(words));
  });
});
