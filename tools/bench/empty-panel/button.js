/* global chrome, document */
document.querySelector('header p').onclick = () => void chrome.runtime.sendMessage('open');
