import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { relayExplainRequests } from './relay';
import { REQUEST_LIFETIME_MS } from './waiting-requests';

const browser = vi.hoisted(() => ({
  commands: { onCommand: { addListener: vi.fn() } },
  sidePanel: { open: vi.fn(async () => {}) },
  runtime: {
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
  frame: null,
  strip: null,
};

async function send(message, sender) {
  const respond = vi.fn();
  browser.runtime.onMessage.addListener.mock.lastCall[0](message, sender, respond);
  await vi.advanceTimersByTimeAsync(0);
  return respond.mock.lastCall?.[0];
}
const click = (view = VIEW, sender = PAGE) => send({ type: 'explain', view }, sender);
const claim = (sender = PANEL) => send({ type: 'claim-request', windowId: 1 }, sender);

beforeEach(() => {
  vi.clearAllMocks();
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
