import { FileUp } from 'lucide-react';
import type { ChangeEvent, ReactNode } from 'react';
import { i18n } from '#i18n';
import type { Watching } from '../../lib/messaging';
import { chooseFiles } from '../../lib/panel/choose-game';

export function FileChoice({ view }: { view: Watching }): ReactNode {
  function pick({ target }: ChangeEvent<HTMLInputElement>): void {
    const files = [...(target.files ?? [])];
    // Or picking the same file again, once mended, would do nothing.
    target.value = '';
    if (files.length > 0) void chooseFiles(view, files);
  }

  return (
    <label className="file-choice">
      <input className="visually-hidden" type="file" accept=".json,.gz" multiple onChange={pick} />
      <FileUp size={18} />
      <span>
        <strong>{i18n.t('panel.finder.files.choose')}</strong>
        {i18n.t('panel.finder.files.hint')}
      </span>
    </label>
  );
}
