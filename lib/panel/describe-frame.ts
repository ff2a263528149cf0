import { describeAlone } from '../commentary/frame-alone';
import { chosenLocalModel, chosenModel, loadEngine } from '../engines/chosen-engine';
import type { Watching } from '../messaging';
import type { Settings } from '../storage/settings';
import { useSettings } from '../storage/settings-store';
import { finderOf, updateFinder, type Description } from './finder-state';
import { usePanel } from './store';

/** A remote model is taken to see until it has refused a picture. */
export function maySee(settings: Settings): boolean {
  const model = chosenModel(settings);
  return !!model && (chosenLocalModel(settings)?.sees ?? !settings.textOnlyModels.includes(model.cacheKey));
}

/** Has the chosen model describe a click's frame, if it can see. It stops when the finder closes. */
export async function describeFrame(view: Watching): Promise<void> {
  const { settings } = useSettings.getState();
  const { frame } = view;
  if (!frame || !maySee(settings) || finderOf(view)?.description?.status === 'writing') return;

  const author = chosenModel(settings)!.label;
  let description: Description = { author, sentences: [], status: 'writing' };
  const show = (change: Partial<Description>): void =>
    updateFinder(view, { description: (description = { ...description, ...change }) });
  show({});
  const closed = new AbortController();
  const unsubscribe = usePanel.subscribe(() => finderOf(view) || closed.abort());
  try {
    const engine = await loadEngine(settings);
    for await (const update of describeAlone(engine, { ...settings, frame, signal: closed.signal })) {
      show(
        update.kind === 'blind'
          ? { status: 'blind' }
          : { sentences: [...description.sentences, update.text] },
      );
    }
    if (description.status === 'writing') show({ status: 'done' });
  } catch (error) {
    show({ status: 'failed', sentences: [], error });
  } finally {
    unsubscribe();
  }
}
