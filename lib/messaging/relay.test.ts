import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { APPEARS_WITHIN_MS, STARTS_WITHIN_MS } from './panel-opener';
import { relayExplainRequests } from './relay';
import { REQUEST_LIFETIME_MS } from './waiting-requests';

const browser = vi.hoisted(() => ({
  commands: { onCommand: { addListener: vi.fn() } },
  sidePanel: { open: vi.fn(async () => {}) },
  windows: {
    get: vi.fn(async () => ({ left: 0, top: 0, width: 1400, height: 900 })),
    create: vi.fn(async () => {}),
  },
  tabs: { create: vi.fn(async () => {}) },
  runtime: {
    getContexts: vi.fn(async () => []),
    id: 'ours',
    getURL: (path) => `chrome-extension://ours${path}`,
    onMessage: { addListener: vi.fn() },
    sendMessage: vi.fn(async () => {}),
  },
}));
vi.mock('wxt/browser', () => ({ browser }));

const PAGE = { id: 'ours', url: 'https://www.youtube.com/watch', frameId: 0, tab: { id: 7, windowId: 1 } };
const PANEL = { id: 'ours', url: 'chrome-extension://ours/sidepanel.html' };
const VIEW = {
  status: 'watching',
  videoId: 'abc',
  title: 'A game',
  time: 5,
  duration: 9,
  paused: true,
  isLoading: false,
  seenAt: 1,
  frame: null,
  strip: null,
};

async function send(message, sender) {
  const respond = vi.fn();
  browser.runtime.onMessage.addListener.mock.lastCall[0](message, sender, respond);
  await vi.advanceTimersByTimeAsync(0);
  return respond.mock.lastCall?.[0];
}
const click = (view = VIEW, sender = PAGE) =>
  send({ type: 'explain', id: `click at ${view?.time}`, view }, sender);
const claim = (sender = PANEL, fields = {}) =>
  send({ type: 'claim-request', windowId: 1, place: 'side', heard: [], ...fields }, sender);

beforeEach(() => {
  vi.resetAllMocks();
  vi.useFakeTimers();
  relayExplainRequests();
});
afterEach(() => vi.useRealTimers());

test('the latest click is handed over, once', async () => {
  await click();
  await click({ ...VIEW, time: 6 });
  expect(await claim()).toMatchObject({ tabId: 7, view: { time: 6 } });
  expect(await claim()).toBeNull();
});

test('a click that no panel claimed is not replayed later', async () => {
  await click();
  vi.advanceTimersByTime(REQUEST_LIFETIME_MS);
  expect(await claim()).toBeNull();
});

test('a content script cannot claim a request', async () => {
  await click();
  expect(await claim(PAGE)).toBeUndefined();
  expect(await claim()).toMatchObject({ view: VIEW });
});

test.each([
  ['another extension', VIEW, { ...PAGE, id: 'theirs' }],
  ['another site', VIEW, { ...PAGE, url: 'https://www.youtube.com.example/watch' }],
  ['an inner frame', VIEW, { ...PAGE, frameId: 3 }],
  ['a frame that is a link', { ...VIEW, frame: 'https://example.com/frame.jpg' }, PAGE],
  ['a time that is text', { ...VIEW, time: '5' }, PAGE],
  ['no view', null, PAGE],
])('a click is ignored with %s', async (_, view, sender) => {
  await click(view, sender);
  expect(browser.sidePanel.open).not.toHaveBeenCalled();
  expect(await claim()).toBeNull();
});

test('a click that the panel heard for itself is not sent again', async () => {
  await click();
  expect(await claim(PANEL, { heard: ['click at 5'] })).toBeNull();
});

test('a side panel that opens late still gets the click that a detached one took', async () => {
  await click();
  expect(await claim(PANEL, { place: 'detached' })).toMatchObject({ view: VIEW });
  expect(await claim()).toMatchObject({ view: VIEW });
});

test('two clicks with no side panel open one window, and a click after it has closed another', async () => {
  browser.sidePanel.open.mockRejectedValue(new Error('No gesture'));
  await click();
  await click();
  expect(browser.windows.create.mock.calls).toMatchObject([
    [{ url: `${PANEL.url}?window=1`, type: 'popup' }],
  ]);
  await claim(PANEL, { place: 'detached' });
  await click();
  expect(browser.windows.create).toHaveBeenCalledTimes(2);
});

test('a side panel that is slow to start is waited for', async () => {
  browser.runtime.getContexts.mockResolvedValue([{}]);
  await click();
  await vi.advanceTimersByTimeAsync(APPEARS_WITHIN_MS + STARTS_WITHIN_MS - 1);
  await claim();
  await vi.runAllTimersAsync();
  expect(browser.windows.create).not.toHaveBeenCalled();
});

test('a tab stands in when the browser never answers and has no windows to give', async () => {
  browser.sidePanel.open.mockReturnValue(new Promise(() => {}));
  browser.windows.create.mockRejectedValue(new Error('Unsupported'));
  await click();
  await vi.advanceTimersByTimeAsync(STARTS_WITHIN_MS);
  expect(browser.tabs.create.mock.calls).toMatchObject([[{ windowId: 1, active: true }]]);
});
