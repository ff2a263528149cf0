import type { Viewings } from '../viewing/viewings';
import type { Commentator } from './commentator';

/** Hands the commentator each new card of the video in front, while `isOn`. Leaving that video silences it. */
export function readNewCards(viewings: Viewings, commentator: Commentator, isOn: () => boolean): void {
  let unsubscribe: (() => void) | undefined;
  function attend(): void {
    const { viewing } = viewings.store.getState();
    unsubscribe?.();
    unsubscribe = viewing?.store.subscribe(({ arrival }, before) => {
      if (arrival && arrival !== before.arrival && isOn())
        commentator.read(viewing, arrival.cardId, arrival.isAsked);
    });
  }
  viewings.store.subscribe(({ viewing }, before) => {
    if (viewing === before.viewing) return;
    commentator.stop();
    attend();
  });
  attend();
}
