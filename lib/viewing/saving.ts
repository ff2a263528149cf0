import { NewerRecordError } from '../formats/format';
import type { ViewingState, ViewingStore } from './state';

/** Never rejects: what cannot be stored still holds until the panel closes, and the viewer is told. */
export type Save = (write: () => Promise<void>) => Promise<void>;

/** For one kind of record. Its writes run in order, and only its own success takes back its own failure. */
export function createSave(store: ViewingStore): Save {
  let last = Promise.resolve();
  let hasFailed = false;
  function report(unsaved: ViewingState['unsaved']): void {
    if (unsaved || hasFailed) store.setState({ unsaved });
    hasFailed = unsaved !== null;
  }
  return (write) =>
    (last = last.then(write).then(
      () => report(null),
      (error: unknown) => report(error instanceof NewerRecordError ? 'newer' : 'failed'),
    ));
}
