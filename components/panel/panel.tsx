import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { useLanguage } from '../../lib/language/words';
import { useSettings } from '../../lib/storage/settings-store';
import type { Viewings } from '../../lib/viewing/viewings';
import { Actions } from './actions';
import { DropZone } from './drop-zone';
import { EmptyState } from './empty-state';
import { Fallback } from './fallback';
import { onDemand } from './on-demand';
import { BrandLine, TopLine } from './top-line';
import { ViewingContext } from './use-viewing';
import { VideoView } from './video-view';
import './panel.css';

const ModelStatus = onDemand(async () => (await import('./model-status')).ModelStatus);

export function Panel({ viewings }: { viewings: Viewings }): ReactNode {
  useLanguage();
  const isOnDevice = useSettings((state) => state.settings.engine === 'local');
  const { page, viewing } = useStore(viewings.store);
  const key = viewing && `${viewing.tabId} ${viewing.videoId}`;
  return (
    <ViewingContext value={viewing}>
      {viewing ? <TopLine key={key} /> : <BrandLine />}
      <main>
        <h1 className="visually-hidden">Sidecaster</h1>
        <Actions onExplain={viewing && viewings.explainFront} />
        {isOnDevice && <ModelStatus />}
        {viewing && (
          <Fallback key={key}>
            <VideoView />
          </Fallback>
        )}
        {(page === 'no-video' || page === 'unreachable') && <EmptyState kind={page} />}
        <DropZone viewing={viewing} />
      </main>
    </ViewingContext>
  );
}
