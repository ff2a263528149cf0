import '../../components/theme.css';
import { createRoot } from 'react-dom/client';
import { Welcome } from '../../components/welcome/welcome';
import { followLanguageSetting } from '../../lib/language/follow-setting';

void followLanguageSetting().then(() => createRoot(document.getElementById('root')!).render(<Welcome />));
