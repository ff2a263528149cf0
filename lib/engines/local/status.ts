import { create } from 'zustand';
import type { ModelStatus } from './messages';

interface StatusReport {
  modelId: string | null;
  status: ModelStatus;
}

/** The panel owns the model, so that a download outlives the popup. They keep in step over this channel. */
type Broadcast = { type: 'report'; report: StatusReport } | { type: 'ask' } | { type: 'retry' };

const CHANNEL = 'local-model';
const NO_MODEL: StatusReport = { modelId: null, status: { type: 'unloaded' } };

const useReport = create<StatusReport>(() => NO_MODEL);
let channel: BroadcastChannel | undefined;

const broadcast = (message: Broadcast): void =>
  (channel ??= new BroadcastChannel(CHANNEL)).postMessage(message);

function listen(listener: (message: Broadcast) => void): () => void {
  const handle = (event: MessageEvent<Broadcast>): void => listener(event.data);
  (channel ??= new BroadcastChannel(CHANNEL)).addEventListener('message', handle);
  return () => channel?.removeEventListener('message', handle);
}

export const useModelStatus = (modelId: string): ModelStatus =>
  useReport((report) => (report.modelId === modelId ? report : NO_MODEL).status);

export function reportStatus(report: StatusReport): void {
  useReport.setState(report);
  broadcast({ type: 'report', report });
}

/** The panel's side. */
export function serveStatus(onRetry: () => void): void {
  const isActive = (): boolean => useReport.getState().status.type !== 'unloaded';
  listen(({ type }) => {
    if (type === 'ask' && isActive()) reportStatus(useReport.getState());
    if (type === 'retry') onRetry();
  });
  addEventListener('pagehide', () => isActive() && reportStatus(NO_MODEL));
}

/** The popup's side. Returns a function that stops following. */
export function followStatus(): () => void {
  const stop = listen((message) => message.type === 'report' && useReport.setState(message.report));
  broadcast({ type: 'ask' });
  return () => {
    stop();
    useReport.setState(NO_MODEL);
  };
}

export const askPanelToRetry = (): void => broadcast({ type: 'retry' });
