/** None of these is a published interface. Hover previews have players too, under other ids. */
export const PLAYER = '#movie_player';
export const VIDEO = `${PLAYER} video.html5-main-video`;
export const ADVERT = `${PLAYER}.ad-showing`;
/** In the redesigned player its buttons are grandchildren, so ours is prepended, never put beside one. */
export const RIGHT_CONTROLS = `${PLAYER} .ytp-right-controls`;
/** The heading under the player, best first. */
export const TITLES = ['ytd-watch-metadata h1', ':is(ytd-watch-flexy, ytd-watch-grid) h1'];
