import '../../components/theme.css';
import { createRoot } from 'react-dom/client';
import { Popup } from '../../components/popup/popup';
import { followLanguageSetting } from '../../lib/language/follow-setting';

void followLanguageSetting().then(() => createRoot(document.getElementById('root')!).render(<Popup />));
