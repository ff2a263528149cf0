import '../../components/theme.css';
import { followLanguageSetting } from '../../lib/language/follow-setting';
import { startPanel } from '../../lib/panel/start-panel';

const languageLoaded = followLanguageSetting();
const viewings = startPanel(languageLoaded);
// The views load while the click that opened the panel waits for its data.
void Promise.all([import('../../components/panel/mount'), languageLoaded]).then(([{ mountPanel }]) =>
  mountPanel(document.getElementById('root')!, viewings),
);
