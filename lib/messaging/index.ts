export { onExplainRequest, watchActiveTab } from './panel';
export type * from './protocol';
export { captionTab, lookAt, seekTab } from './tabs';
