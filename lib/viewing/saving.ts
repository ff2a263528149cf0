import { NewerRecordError } from '../formats/format';
import type { ViewingStore } from './state';

/** Never rejects: what cannot be stored still holds until the panel closes, and the viewer is told. */
export type Save = (write: () => Promise<void>) => Promise<void>;

/** Writes run in order, so that a slow one cannot undo a later one. */
export function createSave(store: ViewingStore): Save {
  let last = Promise.resolve();
  return (write) =>
    (last = last.then(write).then(
      () => void (store.getState().unsaved === 'failed' && store.setState({ unsaved: null })),
      (error: unknown) => store.setState({ unsaved: error instanceof NewerRecordError ? 'newer' : 'failed' }),
    ));
}
