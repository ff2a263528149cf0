export { onExplainRequest, watchActiveTab } from './panel';
export type * from './protocol';
export { lookAt, seekTab } from './tabs';
