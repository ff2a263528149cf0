import { useEffect, useState } from 'react';
import { browser } from 'wxt/browser';
import type { EnsurePanelMessage } from '../../lib/messaging/protocol';
import { openSidePanel } from '../../lib/messaging/side-panel';

interface PanelOpener {
  ready: boolean;
  failed: boolean;
  /** Call it before any `await` in a click. Resolves to whether a panel is on its way. */
  open(): Promise<boolean>;
}

export function useOpenPanel(): PanelOpener {
  const [windowId, setWindowId] = useState<number>();
  const [failed, setFailed] = useState(false);
  // Found in advance: an `await` in the click would lose the gesture that opening the panel needs.
  useEffect(() => void browser.windows.getCurrent().then(({ id }) => setWindowId(id)), []);

  async function open(): Promise<boolean> {
    const isOpening = await openSidePanel(windowId!);
    // The background outlives the popup, so it is the one to open a window if no side panel comes.
    const message: EnsurePanelMessage = { type: 'ensure-panel', windowId: windowId!, isOpening };
    const isEnsured = (await browser.runtime.sendMessage(message).catch(() => false)) === true;
    setFailed(!isOpening && !isEnsured);
    return isOpening || isEnsured;
  }
  return { ready: windowId !== undefined, failed, open };
}
