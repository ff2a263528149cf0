import { createStore, type StoreApi } from 'zustand/vanilla';
import type { PlayerView } from '../youtube/protocol';
import type { Ports } from './ports';
import { isRead } from './shown';
import { createViewing, type VideoView, type Viewing } from './viewing';

const MOST_OPEN = 8;

export interface FrontTab {
  /** What the window's active tab shows. */
  page: 'loading' | PlayerView['status'];
  isFullscreen: boolean;
  viewing: Viewing | null;
}

/** A window's viewings, and which of them is in front. */
export interface Viewings {
  store: Pick<StoreApi<FrontTab>, 'getState' | 'getInitialState' | 'subscribe'>;
  all(): Viewing[];
  /** Another tab has come to the front. */
  activate(tabId: number): Promise<void>;
  /** Takes a routine look at the tab in front. */
  poll(): Promise<void>;
  /** A click goes to its own tab's viewing, whichever tab is in front by now. */
  explain(tabId: number, view: PlayerView): Promise<void>;
  explainFront(): Promise<void>;
}

export function createViewings(ports: Ports, onOpen: (viewing: Viewing) => void = () => {}): Viewings {
  const store = createStore<FrontTab>(() => ({ page: 'loading', isFullscreen: false, viewing: null }));
  const open = new Map<string, Viewing>();
  let frontTab: number | null = null;

  function viewingOf(tabId: number, { videoId }: VideoView): Viewing {
    const key = `${tabId} ${videoId}`;
    const known = open.get(key);
    const viewing = known ?? createViewing(tabId, videoId, ports);
    if (!known) onOpen(viewing);
    open.delete(key);
    open.set(key, viewing);
    for (const [oldKey, old] of [...open].slice(0, -MOST_OPEN)) {
      old.close();
      open.delete(oldKey);
    }
    return viewing;
  }

  /** The viewing has the look before it is shown, so that it is never on view with an old playhead. */
  async function deliver(
    tabId: number,
    view: PlayerView,
    action: 'see' | 'explain',
    isShown: boolean,
  ): Promise<void> {
    const viewing = 'videoId' in view ? viewingOf(tabId, view) : null;
    const work = 'videoId' in view ? viewing![action](view) : undefined;
    const front = { page: view.status, isFullscreen: 'fullscreen' in view, viewing };
    const before = store.getState();
    const isSame =
      before.page === front.page && before.isFullscreen === front.isFullscreen && before.viewing === viewing;
    if (isShown && !isSame) store.setState(front);
    await work;
  }

  async function poll(): Promise<void> {
    const tabId = frontTab;
    if (tabId === null) return;
    const viewing = store.getState().viewing ?? [...open.values()].findLast((other) => other.tabId === tabId);
    const view = await ports.look(tabId, {
      frame: false,
      strip: !!viewing && isRead(viewing.store.getState()),
    });
    if (tabId === frontTab) await deliver(tabId, view, 'see', true);
  }

  function explain(tabId: number, view: PlayerView): Promise<void> {
    // A panel that is itself a tab hears of no other until a click.
    frontTab ??= tabId;
    return deliver(tabId, view, 'explain', tabId === frontTab);
  }

  return {
    store,
    poll,
    explain,
    all: () => [...open.values()],
    async activate(tabId) {
      if (tabId === frontTab) return;
      frontTab = tabId;
      store.setState({ page: 'loading', viewing: null });
      await poll();
    },
    async explainFront() {
      const tabId = frontTab;
      if (tabId !== null) await explain(tabId, await ports.look(tabId, { frame: true, strip: true }));
    },
  };
}
