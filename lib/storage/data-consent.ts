// What leaves the computer, in the words of Firefox's consent to data collection.

/** A model provider gets the frame and the key. */
export const SENT_TO_PROVIDERS = ['websiteContent', 'authenticationInfo'] as const;

/** A look-up tells Leaguepedia which video is open, or what was typed in the search box. */
export const SENT_IN_LOOK_UPS = ['browsingActivity', 'searchTerms'] as const;
