import { onExplainRequest, watchActiveTab } from '../messaging';
import { closeIfUnseen } from '../messaging/detached-panel';
import { readNewCards } from '../speech/new-cards';
import { onRemoval } from '../storage/removals';
import { useSettings } from '../storage/settings-store';
import { createViewings, type Viewings } from '../viewing/viewings';
import { sendCaptions } from './captions';
import { commentator } from './commentator';
import { keepModelReady } from './keep-model-ready';
import { browserPorts } from './ports';
import { clockReader } from './read-strip';

const LOOK_EVERY = 500;

/** A panel that was opened out of sight, to caption a fullscreen video, has no more use once that ends. */
function hasOutlivedFullscreen({ store, all }: Viewings): boolean {
  const { page, isFullscreen } = store.getState();
  const isWriting = all().some((viewing) =>
    viewing.store.getState().jobs.some(({ status }) => status === 'writing'),
  );
  return page !== 'loading' && !isFullscreen && !isWriting && !commentator.store.getState().reading;
}

/** Joins the viewings of this window to its tabs, until the panel closes. No click is answered before `languageLoaded`. */
export function startPanel(languageLoaded: Promise<void>): Viewings {
  const { signal } = new AbortController();
  const viewings = createViewings(browserPorts, sendCaptions);

  async function keepLooking(): Promise<never> {
    for (;;) {
      await browserPorts.wait(LOOK_EVERY);
      await viewings.poll().catch(reportError);
      if (hasOutlivedFullscreen(viewings)) await closeIfUnseen();
    }
  }

  // It takes longer to start than anything else in the panel.
  clockReader.start();
  onExplainRequest(
    ({ tabId, view }) => void languageLoaded.then(() => viewings.explain(tabId, view)),
    signal,
  );
  watchActiveTab((tabId) => void viewings.activate(tabId).catch(reportError), signal);
  onRemoval((removal) => viewings.all().forEach((viewing) => viewing.forget(removal)));
  keepModelReady(() => viewings.all().forEach((viewing) => viewing.stopWriting()));
  readNewCards(viewings, commentator, () => useSettings.getState().settings.readAloud);
  void keepLooking();
  return viewings;
}
