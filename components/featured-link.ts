import { watchLink } from '../lib/youtube/links';

/** FNC v IG, in the final of Worlds 2018. It opens past any draft, so that a first click finds a game clock. */
export const FEATURED_LINK = watchLink('xZLFVV2qxQQ', 20 * 60);
