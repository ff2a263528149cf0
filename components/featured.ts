import { watchLink } from '../lib/youtube/links';

/**
 * FNC v IG, in the final of Worlds 2018, which needs no look-up. The length of its draft is not known, so it opens
 * where plays come thickest: 24 minutes in is a play for six in ten drafts of 2 to 11 minutes.
 */
export const FEATURED_LINK = watchLink('xZLFVV2qxQQ', 24 * 60);

/** By then the laning is over, and no game is. */
const INTO_THE_GAME = 15 * 60;

/** First games of opening rounds and league weeks, whose teams tell nothing of who advanced. */
export const RECENT_GAMES = [
  { teams: ['Karmine Corp', 'Cloud9'], event: 'Worlds 2026', videoId: 'MzoFIu6m4AU', start: 568 },
  { teams: ['Gen.G', 'T1'], event: 'LCK 2026', videoId: 'S1OcLw-37YM', start: 2240 },
  { teams: ['T1', 'Team Liquid'], event: 'MSI 2026', videoId: '959oVkQIW3o', start: 640 },
].map(({ teams, event, videoId, start }) => ({
  teams,
  event,
  link: watchLink(videoId, start + INTO_THE_GAME),
}));
