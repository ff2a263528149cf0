import { useEffect, useState, type ReactNode } from 'react';
import { browser } from 'wxt/browser';
import { t } from '../lib/language/words';

/** macOS gives "⌥⇧E" where the others give "Alt+Shift+E". */
const keysOf = (shortcut: string): string[] => shortcut.match(/[⌃⌥⇧⌘]|[^+⌃⌥⇧⌘]+/g) ?? [];

/** The keys that the browser has really bound: none if they were taken. Undefined until known. */
function useShortcutKeys(): string[] | undefined {
  const [keys, setKeys] = useState<string[]>();
  useEffect(() => {
    const read = async (): Promise<void> => {
      const commands = await browser.commands.getAll();
      setKeys(keysOf(commands.find(({ name }) => name === 'explain')?.shortcut ?? ''));
    };
    void read();
    // The viewer may come back from changing it.
    addEventListener('focus', read);
    return () => removeEventListener('focus', read);
  }, []);
  return keys;
}

export function ShortcutKeys(): ReactNode {
  const keys = useShortcutKeys();
  return keys?.length === 0 ? t('popup.shortcut.none') : keys?.map((key) => <kbd key={key}>{key}</kbd>);
}

/** A plain link may not lead to a page of the browser's own. */
export async function openShortcutSettings(): Promise<void> {
  const firefox = browser.commands as { openShortcutSettings?(): Promise<void> };
  await (firefox.openShortcutSettings?.() ?? browser.tabs.create({ url: 'chrome://extensions/shortcuts' }));
}
