import { browser } from 'wxt/browser';

/** Browsers before Chrome 127 cannot open the popup from a page, so there it opens as a tab. */
export async function openSettings(): Promise<void> {
  try {
    await browser.action.openPopup();
  } catch {
    await browser.tabs.create({ url: browser.runtime.getURL('/popup.html') });
  }
}
