import type { ExplainRequest } from './protocol';

/** Long enough for a panel to open on a busy machine, and shorter than the worker's 30 s of idle life. */
export const REQUEST_LIFETIME_MS = 20_000;

export interface WaitingRequests {
  /** A newer request replaces the one that was waiting in its window. */
  put(windowId: number, request: ExplainRequest): void;
  take(windowId: number): ExplainRequest | null;
}

/** Kept in memory: taking is then atomic, and no frame outlives the worker. */
export function createWaitingRequests(): WaitingRequests {
  const byWindow = new Map<number, { request: ExplainRequest; expires: number }>();
  return {
    put(windowId, request) {
      byWindow.set(windowId, { request, expires: Date.now() + REQUEST_LIFETIME_MS });
    },
    take(windowId) {
      const waiting = byWindow.get(windowId);
      byWindow.delete(windowId);
      return waiting && Date.now() < waiting.expires ? waiting.request : null;
    },
  };
}
