import type { PlayerView } from '../youtube/protocol';

/** What the player's button tells the background, and any open panel. */
export interface ExplainMessage {
  type: 'explain';
  id: string;
  view: PlayerView;
}

/** One click or shortcut, waiting for the panel of its window. */
export interface ExplainRequest {
  id: string;
  tabId: number;
  view: PlayerView;
}

/** In the browser's side panel, or in a window or tab of its own. */
export type PanelPlace = 'side' | 'detached';

/** From the background to every panel: that of this window answers true, and claims its request. */
export interface RequestWaitingMessage {
  type: 'request-waiting';
  windowId: number;
  /** Whether a detached panel should come to the front. */
  raise: boolean;
}

/** From a panel to the background. Answered with the window's `ExplainRequest`, once, and then with null. */
export interface ClaimRequestMessage {
  type: 'claim-request';
  windowId: number;
  place: PanelPlace;
  /** The ids of requests that it has already, which need not be sent again. */
  heard: string[];
}

/** From the popup to the background, having asked for the side panel. Answered with true. */
export interface EnsurePanelMessage {
  type: 'ensure-panel';
  windowId: number;
  isOpening: boolean;
}
