import { useEffect, useState } from 'react';
import { browser } from 'wxt/browser';

interface PanelOpener {
  ready: boolean;
  failed: boolean;
  /** Call it before any `await` in a click. Resolves to whether the panel opened. */
  open(): Promise<boolean>;
}

export function useOpenPanel(): PanelOpener {
  const [windowId, setWindowId] = useState<number>();
  const [failed, setFailed] = useState(false);
  // Found in advance: an `await` in the click would lose the gesture that opening the panel needs.
  useEffect(() => void browser.windows.getCurrent().then(({ id }) => setWindowId(id)), []);

  async function open(): Promise<boolean> {
    try {
      await browser.sidePanel.open({ windowId: windowId! });
      return true;
    } catch {
      setFailed(true);
      return false;
    }
  }
  return { ready: windowId !== undefined, failed, open };
}
