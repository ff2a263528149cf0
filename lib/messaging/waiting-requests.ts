import type { ExplainRequest, PanelPlace } from './protocol';

/** Long enough for a panel to open on a busy machine, and shorter than the worker's 30 s of idle life. */
export const REQUEST_LIFETIME_MS = 20_000;

export interface WaitingRequests {
  /** A newer request replaces the one that was waiting in its window. */
  put(windowId: number, request: ExplainRequest): void;
  /** A detached panel leaves it for the side panel, which may yet open and take its place. */
  take(windowId: number, place: PanelPlace): ExplainRequest | null;
}

/** Kept in memory: taking is then atomic, and no frame outlives the worker. */
export function createWaitingRequests(): WaitingRequests {
  const byWindow = new Map<number, { request: ExplainRequest; expires: number }>();
  return {
    put(windowId, request) {
      byWindow.set(windowId, { request, expires: Date.now() + REQUEST_LIFETIME_MS });
    },
    take(windowId, place) {
      const waiting = byWindow.get(windowId);
      if (place === 'side') byWindow.delete(windowId);
      return waiting && Date.now() < waiting.expires ? waiting.request : null;
    },
  };
}
