import '../../components/theme.css';
import { createRoot } from 'react-dom/client';
import { Popup } from '../../components/popup/popup';
import { loadSettings } from '../../lib/storage/settings-store';

void loadSettings().then(() => createRoot(document.getElementById('root')!).render(<Popup />));
