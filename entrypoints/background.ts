import { browser } from 'wxt/browser';
import { defineBackground } from 'wxt/utils/define-background';
import { relayExplainRequests } from '../lib/messaging/relay';

export default defineBackground(() => {
  relayExplainRequests();
  browser.runtime.onInstalled.addListener(({ reason }) => {
    if (reason === 'install') void browser.tabs.create({ url: browser.runtime.getURL('/welcome.html') });
  });
});
