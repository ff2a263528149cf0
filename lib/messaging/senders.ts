import { browser, type Browser } from 'wxt/browser';
import { YOUTUBE_ORIGIN } from '../youtube/origin';

type Sender = Browser.runtime.MessageSender;

const isOursAt = (sender: Sender, root: string): boolean =>
  sender.id === browser.runtime.id && (sender.url?.startsWith(root) ?? false);

/** The background or one of the extension's own pages, and so not a content script. */
export const isFromExtension = (sender: Sender): boolean => isOursAt(sender, browser.runtime.getURL('/'));

/** Our content script, in the top frame of a YouTube tab. */
export const isFromYouTubeTab = (sender: Sender): boolean =>
  isOursAt(sender, `${YOUTUBE_ORIGIN}/`) && sender.frameId === 0;
