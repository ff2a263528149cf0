import { createContext, use } from 'react';
import { useStore } from 'zustand';
import type { ViewingState } from '../../lib/viewing/state';
import type { Viewing } from '../../lib/viewing/viewing';

export const ViewingContext = createContext<Viewing | null>(null);

/** The viewing in front, for views that exist only while there is one. */
export const useViewing = (): Viewing => use(ViewingContext)!;

export const useViewingState = <Part>(select: (state: ViewingState) => Part): Part =>
  useStore(useViewing().store, select);
