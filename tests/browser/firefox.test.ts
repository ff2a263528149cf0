import { afterAll, beforeAll, expect, test } from 'vitest';
import { createProviderStandIn, SEEING_MODEL, STAND_IN_KEY } from '../stand-ins/provider';
import { SECOND } from '../stand-ins/provider-setup';
import { describeFirefox, startFirefox } from './harness-firefox';
import { EVERYTHING_STORED } from './key-search';
import { manifestIn, useUnpacked } from './packages';
import { FINAL, videoTimeAt } from './panel-steps';

const DETACHED = 'tab /sidepanel.html';
const SIDEBAR = 'sidebar /sidepanel.html';

// One visit, in order: Firefox is slow to start.
describeFirefox('the Firefox package, unpacked outside the checkout', () => {
  const folder = useUnpacked('firefox');
  let firefox, tab;
  beforeAll(async () => void (firefox = await startFirefox(folder)));
  afterAll(() => firefox?.close());

  const seek = (clock) => tab.evaluate((time) => window.standIn.seek(time), videoTimeAt(clock));
  const expectText = (page, id) => expect.poll(() => firefox.page(page).textOf(id));
  const panels = async () => (await firefox.pages()).filter((name) => name.includes('sidepanel'));

  test('asks for the fewest permissions, and opens the first-run page but not the sidebar', async () => {
    expect(manifestIn(folder)).toMatchObject({
      manifest_version: 3,
      permissions: ['storage', 'unlimitedStorage'],
    });
    expect(manifestIn(folder)).not.toHaveProperty('host_permissions');
    const keys = `[...document.querySelectorAll('kbd')].map((key) => key.textContent)`;
    await expect.poll(() => firefox.page('tab /welcome.html').evaluate(keys)).toEqual(['Alt', 'Shift', 'Q']);
    expect(await panels()).toEqual([]);
  });

  test('the button, which may not open the sidebar, gets its answer in one window', async () => {
    tab = await firefox.openWatchPage(FINAL, videoTimeAt('24:29'));
    await tab.click('.sidecaster-button');
    await expectText(DETACHED, 'event').toBe("24:29 IG's JackeyLove takes Baron");
    expect(await firefox.page(DETACHED).evaluate(`document.querySelector('figure img').naturalWidth`)).toBe(
      1280,
    );

    await seek('10:15');
    await tab.click('.sidecaster-button');
    await expectText(DETACHED, 'headline').toMatch(/first blood/i);
    expect(await panels()).toEqual([DETACHED]);
  });

  test('the real shortcut opens the sidebar in its place, and the button then answers there', async () => {
    await seek('25:00');
    await firefox.pressShortcut();
    await expectText(SIDEBAR, 'headline').toBe('IG go four for one');
    await expect.poll(panels).toEqual([SIDEBAR]);

    await seek('24:29');
    await tab.click('.sidecaster-button');
    await expectText(SIDEBAR, 'event').toBe("24:29 IG's JackeyLove takes Baron");
    expect(await panels()).toEqual([SIDEBAR]);
  });

  test('a provider writes with a key that the content script cannot read', async () => {
    const provider = createProviderStandIn({ reply: SECOND });
    firefox.server.mount('api.openai.com', provider.handler);
    const settings = { engine: 'remote', providers: { openai: { model: SEEING_MODEL } } };
    await firefox.page(SIDEBAR).evaluate(`browser.storage.local.set(${JSON.stringify({ settings })})`);
    await firefox.page(SIDEBAR).evaluate(`browser.tabs.create({ url: '/popup.html' })`);
    const popup = firefox.page('tab /popup.html');
    await popup.click('.notice button');
    await expect
      .poll(() => popup.evaluate('browser.permissions.getAll()'))
      .toMatchObject({
        origins: expect.arrayContaining(['https://api.openai.com/*']),
        data_collection: expect.arrayContaining(['websiteContent']),
      });
    await expect.poll(() => popup.evaluate(`document.querySelector('.notice button') === null`)).toBe(true);
    await popup.click('#key');
    await expect.poll(() => popup.evaluate('document.activeElement.id')).toBe('key');
    await firefox.display.xdotool('type', STAND_IN_KEY);
    await expect.poll(() => popup.evaluate(EVERYTHING_STORED)).toContain(STAND_IN_KEY);

    await tab.bringToFront();
    await seek('25:00');
    await tab.click('.sidecaster-button');
    await expectText(SIDEBAR, 'take-text').toBe(SECOND);
    expect(provider.generations()).toMatchObject([{ key: STAND_IN_KEY, image: expect.any(Buffer) }]);

    const readable = await firefox.inContentScript(EVERYTHING_STORED);
    expect(readable).toContain(SEEING_MODEL);
    expect(readable).not.toContain(STAND_IN_KEY);
  });

  test('after an update there is one button, which in fullscreen gets a caption and opens no window', async () => {
    await firefox.inChrome('SidebarController.hide()');
    await tab.$eval('.sidecaster-button', (button) => button.classList.add('outdated'));
    await firefox.reload();
    await tab.waitForSelector('.sidecaster-button:not(.outdated)');
    expect(await tab.$$('.sidecaster-button')).toHaveLength(1);
    expect(await firefox.pages()).not.toContain('tab /welcome.html');

    await tab.click('.ytp-fullscreen-button');
    await tab.waitForFunction('document.fullscreenElement');
    await tab.focus('.sidecaster-button');
    await tab.keyboard.press('Enter');
    const caption = await tab.waitForSelector('.sidecaster-caption');
    expect(await caption.evaluate((box) => box.innerText)).toContain('25:00 · IG go four for one');
    expect(await tab.evaluate('document.fullscreenElement !== null')).toBe(true);
  });
});
