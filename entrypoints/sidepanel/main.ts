import '../../components/theme.css';
import { onExplainRequest } from '../../lib/messaging';
import { captionIfBroken, sendCaptions } from '../../lib/panel/captions';
import { explain } from '../../lib/panel/explain';
import { keepModelReady } from '../../lib/panel/keep-model-ready';
import { startReader } from '../../lib/panel/read-strip';
import { watchPlayer } from '../../lib/panel/watch-player';
import { loadSettings } from '../../lib/storage/settings-store';

const { signal } = new AbortController();

startReader();
onExplainRequest(
  ({ tabId, view }) => void explain(tabId, view).then(() => captionIfBroken(tabId, view)),
  signal,
);
sendCaptions();
void watchPlayer(signal);
keepModelReady();
void loadSettings();
// The views load while the click that opened the panel waits for its data.
void import('../../components/panel/mount').then(({ mountPanel }) =>
  mountPanel(document.getElementById('root')!),
);
