import { FileUp } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { t } from '../../lib/language/words';
import type { Viewing } from '../../lib/viewing/viewing';

/** Takes match files that are dropped anywhere on the panel. Left alone, the browser would open them in its place. */
export function DropZone({ viewing }: { viewing: Viewing | null }): ReactNode {
  const [isTarget, setTarget] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    function onDrag(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setTarget(event.type === 'dragover');
      const files = event.type === 'drop' ? [...event.dataTransfer.files] : [];
      if (files.length > 0) void viewing?.find({ kind: 'files', files });
    }
    for (const type of ['dragover', 'dragleave', 'drop'] as const)
      document.addEventListener(type, onDrag, { signal: listening.signal });
    return () => listening.abort();
  }, [viewing]);
  return (
    isTarget && (
      <p className="drop-zone">
        <FileUp size={22} />
        {t(viewing ? 'panel.drop.here' : 'panel.drop.noVideo')}
      </p>
    )
  );
}
