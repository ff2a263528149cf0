import '../../components/theme.css';
import { createRoot } from 'react-dom/client';
import { Panel } from '../../components/panel/panel';
import { onExplainRequest } from '../../lib/messaging';
import { captionIfBroken, sendCaptions } from '../../lib/panel/captions';
import { explain } from '../../lib/panel/explain';
import { keepModelReady } from '../../lib/panel/keep-model-ready';
import { watchPlayer } from '../../lib/panel/watch-player';
import { loadSettings } from '../../lib/storage/settings-store';

const { signal } = new AbortController();

onExplainRequest(
  ({ tabId, view }) => void explain(tabId, view).then(() => captionIfBroken(tabId, view)),
  signal,
);
sendCaptions();
void watchPlayer(signal);
keepModelReady();
void loadSettings();
createRoot(document.getElementById('root')!).render(<Panel />);
