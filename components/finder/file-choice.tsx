import { FileUp } from 'lucide-react';
import type { ChangeEvent, ReactNode } from 'react';
import { t } from '../../lib/language/words';
import type { Finding } from '../../lib/viewing/state';
import { useViewing } from '../panel/use-viewing';

export function FileChoice({ half }: Pick<Finding, 'half'>): ReactNode {
  const viewing = useViewing();

  function pick({ target }: ChangeEvent<HTMLInputElement>): void {
    const files = [...(target.files ?? [])];
    // Or picking the same file again, once mended, would do nothing.
    target.value = '';
    if (files.length > 0) void viewing.find({ kind: 'files', files });
  }

  return (
    <label className={half ? 'file-choice waiting' : 'file-choice'}>
      <input className="visually-hidden" type="file" accept=".json,.gz" multiple onChange={pick} />
      <FileUp size={18} />
      <span>
        <strong>{t('panel.finder.files.choose')}</strong>
        <span role="status">
          {half
            ? t(`panel.finder.files.has.${half.has}`, { file: half.file.name })
            : t('panel.finder.files.hint')}
        </span>
      </span>
    </label>
  );
}
