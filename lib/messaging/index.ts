export { onExplainRequest, watchActiveTab } from './panel';
export { captionTab, lookAt, seekTab } from './tabs';
