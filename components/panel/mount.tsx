import { createRoot } from 'react-dom/client';
import type { Viewings } from '../../lib/viewing/viewings';
import { Panel } from './panel';

export const mountPanel = (container: Element, viewings: Viewings): void =>
  createRoot(container).render(<Panel viewings={viewings} />);
