export { onExplainRequest, watchActiveTab } from './panel';
export { captionTab, hushTab, lookAt, seekTab } from './tabs';
