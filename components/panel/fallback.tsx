import { Component, type ReactNode } from 'react';
import { t } from '../../lib/language/words';
import { Notice } from '../notice';

/** A view that throws, or whose code cannot be loaded, gives way to a notice instead of blanking the panel. */
export class Fallback extends Component<{ children: ReactNode }, { hasFailed: boolean }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError = (): { hasFailed: boolean } => ({ hasFailed: true });

  override render(): ReactNode {
    if (!this.state.hasFailed) return this.props.children;
    return (
      <Notice tone="problem" title={t('panel.finder.problem.other')}>
        <p>{t('panel.empty.broken.next')}</p>
      </Notice>
    );
  }
}
