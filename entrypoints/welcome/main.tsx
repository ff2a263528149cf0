import '../../components/theme.css';
import { createRoot } from 'react-dom/client';
import { Welcome } from '../../components/welcome/welcome';

createRoot(document.getElementById('root')!).render(<Welcome />);
