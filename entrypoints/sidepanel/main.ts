import '../../components/theme.css';
import { startPanel } from '../../lib/panel/start-panel';

const viewings = startPanel();
// The views load while the click that opened the panel waits for its data.
void import('../../components/panel/mount').then(({ mountPanel }) =>
  mountPanel(document.getElementById('root')!, viewings),
);
