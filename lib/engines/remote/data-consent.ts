/** What a model provider receives, in the words of Firefox's consent to data collection. */
export const SENT_TO_PROVIDERS = ['websiteContent', 'authenticationInfo'] as const;
