import { beforeAll, describe, expect, test } from 'vitest';
import { loadLanguage } from '../../lib/wording/load-language';
import { NO_DATA_VIDEO } from '../../tools/demo/video-catalogue';
import { DATA_DRAGON, KOREAN_FILES, serveDataDragon } from '../stand-ins/data-dragon';
import { configureProvider, FIRST, mountProvider } from '../stand-ins/provider-setup';
import { expectAccessible, expectFits } from './accessibility';
import { useHarness } from './harness';
import { askAt, cardIn, changeSettings, expectText, forgetVideosAfterEach } from './panel-steps';

const [korean, german] = await Promise.all(['ko', 'de'].map(loadLanguage));
const harness = useHarness({ args: ['--accept-lang=ko-KR'] });
forgetVideosAfterEach(harness);
beforeAll(() => void harness.server.mount(DATA_DRAGON, serveDataDragon(KOREAN_FILES)));

test("starts in the browser's language, and one setting changes the open panel, its card and the button", async () => {
  const { tab, panel } = await askAt(harness, '25:00');
  await expectText(panel, 'headline').toContain('바론');
  await panel.getByRole('img', { name: '카밀' }).hover();
  await expect
    .poll(() => panel.getByRole('img', { name: '카밀' }).getAttribute('title'))
    .toContain('최후통첩');
  const scripts = () =>
    panel.evaluate(() => [...document.querySelectorAll('link')].map(({ href }) => href).join());
  expect(await scripts()).not.toMatch(/chunks\/de-/);

  const popup = await harness.openPopup();
  await popup.getByLabel(korean.ui['popup.language.label']).focus();
  await popup.getByLabel(korean.ui['popup.language.label']).selectOption('de');
  await popup.getByText(german.ui['popup.language.hint']).waitFor();
  expect(await popup.evaluate(() => document.activeElement.id)).toBe('language');
  await tab.page.bringToFront();
  await expectText(panel, 'headline').toContain('Baron');
  await expectText(panel, 'evidence').toMatch(new RegExp(german.ui['panel.evidence.title'], 'i'));
  expect(await panel.locator('html').getAttribute('lang')).toBe('de');
  expect(await tab.button.getAttribute('aria-label')).toBe(german.ui.explain);

  await popup.locator('#language').selectOption('ja');
  await popup.getByText('The facts and the interface stay in English').waitFor();
  await tab.page.bringToFront();
  await expectText(panel, 'headline').toBe('Baron, then four for one');
  expect(await tab.button.getAttribute('aria-label')).toBe('Explain this moment');
});

describe.each([korean, german])('at 320 px in $code', ({ code, ui }) => {
  const press = (page, key) => page.getByRole('button', { name: ui[key], exact: true }).click();
  beforeAll(() => changeSettings(harness, { language: code, level: 'newcomer', engine: 'narrator' }));

  test('the panel fits, and says that there is no voice', async () => {
    const { panel } = await askAt(harness, '25:00');
    await press(panel, 'panel.aloud.read');
    await press(panel, 'panel.further.catchUp');
    await panel.getByTestId('study').getByRole('combobox').selectOption({ index: 2 });
    await panel.getByTestId('sync').click();
    await panel.getByRole('alert').getByText(ui['panel.aloud.noVoice'].slice(-20)).waitFor();
    await (code === 'ko' ? expectAccessible : expectFits)(panel, `${code}-card`);

    await askAt(harness, '24:36', { videoId: NO_DATA_VIDEO });
    await panel.getByTestId('screen-card').waitFor();
    await panel.getByTestId('consent').waitFor();
    await expectFits(panel, `${code}-finder`);
  });

  test('the popup and the first-run page fit', async () => {
    const popup = await harness.openPopup();
    await popup.getByText(ui['popup.data.title']).waitFor();
    for (const summary of await popup.locator('summary').all()) await summary.click();
    for (const engine of ['remote', 'local', 'narrator']) {
      await popup.getByRole('radio', { name: ui[`popup.engine.${engine}`], exact: true }).check();
      if (engine === 'local')
        await popup.getByRole('button', { name: ui['popup.local.action.download'] }).first().waitFor();
      await expectFits(popup, `${code}-popup-${engine}`);
    }
    const welcome = await harness.openExtensionPage('welcome.html');
    await welcome.getByText(ui['welcome.title']).waitFor();
    await expectFits(welcome, `${code}-welcome`);
  });
});

test('a Korean question is limited by characters, visibly, and reaches the model whole', async () => {
  await changeSettings(harness, { language: 'en' });
  const provider = mountProvider(harness, 'openai', {
    reply: `${FIRST}|| 카밀은 갈고리 발사로 먼 거리에서 싸움을 열 수 있습니다.`,
  });
  await configureProvider(harness, { provider: 'openai' });
  await changeSettings(harness, { language: 'ko' });
  const { panel } = await askAt(harness, '25:00');
  await expectText(panel, 'take-text').toContain('갈고리 발사');
  await cardIn(panel).waitFor();

  const [box, question] = [panel.getByLabel(korean.ui['panel.ask.label']), `${'왜'.repeat(198)}끝?`];
  await box.fill(`${question}더`);
  await box.press('Enter');
  await panel.getByTestId('question-length').getByRole('alert').waitFor();
  expect(await box.inputValue()).toBe(`${question}더`);
  await expectAccessible(panel, 'ko-question');

  await box.fill(question);
  await box.press('Enter');
  await expect.poll(() => JSON.stringify(provider.requests.at(-1).body)).toContain(question);
  expect(JSON.stringify(provider.requests.at(-1).body)).toContain('Hookshot = 갈고리 발사');
});
