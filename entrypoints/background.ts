import { defineBackground } from 'wxt/utils/define-background';
import { relayExplainRequests } from '../lib/messaging/relay';

export default defineBackground(relayExplainRequests);
