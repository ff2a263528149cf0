/* global chrome */
chrome.runtime.onMessage.addListener((_, { tab }) => void chrome.sidePanel.open({ windowId: tab.windowId }));
