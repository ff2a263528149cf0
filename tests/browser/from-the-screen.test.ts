import { describe, expect, it } from 'vitest';
import { NO_DATA_VIDEO } from '../../tools/demo/video-catalogue';
import { expectAccessible } from './accessibility';
import { useHarness } from './harness';
import { askAt, expectText, FINAL, forgetVideosAfterEach, GROUPS, videoTimeAt } from './panel-steps';

describe('the scoreboard', () => {
  const harness = useHarness();
  forgetVideosAfterEach(harness);
  const hosts = () => [...new Set(harness.server.requests.map(({ host }) => host))];

  it('gives the first click a card with no match data, consent or network, and tells what changed by the next', async () => {
    const { tab, panel } = await askAt(harness, '24:36', { videoId: NO_DATA_VIDEO });
    await expectText(panel, 'screen-card').toMatch(/24:36\s*From the screen\s+OAK\s+5–12\s+ELM/i);
    await expectText(panel, 'commentary').toMatch(
      /^ELM lead by about \dk gold.*At 24 minutes that is a big lead/,
    );
    await expectText(panel, 'state').toMatch(/Win chance\s+ELM\s+9\d%/i);
    await panel.getByTestId('consent').waitFor();
    expect(hosts()).toEqual(['www.youtube.com']);
    await expectAccessible(panel, 'screen-first');

    await tab.seek(videoTimeAt('25:00'));
    await tab.clickExplain();
    await expectText(panel, 'commentary').toContain('ELM got four kills');
    await panel.getByRole('button', { name: 'Hide' }).click();
    await expectAccessible(panel, 'screen-fight');

    await tab.seek(videoTimeAt('24:38'));
    await expectText(panel, 'clock').toBe('24:36');
    await harness.closePanel();
    const reopened = await harness.openPanel();
    await tab.page.bringToFront();
    await expectText(reopened, 'screen-card').toContain('24:36');
  });

  it('picks the game of an unlinked copy whose title names no teams', async () => {
    const video = { title: 'the one where they all die at Baron', gameOf: FINAL };
    const { panel } = await askAt(harness, '25:00', { videoId: 'unlinked_01', video });
    await expectText(panel, 'card').toContain('Baron, then four for one');
    await expectText(panel, 'occasion').toMatch(/Worlds 2018.*Game 1/s);
  });

  it('sets aside a record that is of another game', async () => {
    const video = { gameOf: GROUPS, tags: { blue: 'OAK', red: 'ELM' }, title: 'OAK vs ELM' };
    const { panel } = await askAt(harness, '25:00', { video });
    await expectText(panel, 'finder').toContain('The record is not of this game');
    await expectText(panel, 'screen-card').toContain('OAK');
    expect(await panel.getByTestId('card').count()).toBe(0);
    await expectAccessible(panel, 'screen-refuted');
  });

  it('bounds the time when the clock is hidden', async () => {
    const { panel } = await askAt(harness, '24:56', { video: { clock: 'hidden' } });
    await expectText(panel, 'clock').toBe('≥24:52');
    await expectText(panel, 'replay').toContain('The clock is hidden');
    await expectAccessible(panel, 'screen-bounded');
  });
});
