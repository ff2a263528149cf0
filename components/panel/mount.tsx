import { createRoot } from 'react-dom/client';
import { Panel } from './panel';

export const mountPanel = (container: Element): void => createRoot(container).render(<Panel />);
