import { watchPath } from '../page-api';
import type { VideoDescription, VideoListing } from '../video-catalogue';
import { find, fromTemplate } from './dom';
import { createPlayer, type Player } from './player';

/** As on YouTube, there is no player until the first watch page, and then it is kept. */
let player: Player | undefined;
let navigations = 0;

const announce = (type: string): boolean => document.dispatchEvent(new CustomEvent(type, { bubbles: true }));
const getJson = async <Body>(path: string): Promise<Body> => (await fetch(path)).json();

async function showVideo(videoId: string, query: URLSearchParams): Promise<void> {
  const navigation = navigations;
  const [description] = await Promise.all([
    getJson<VideoDescription>(`/stand-in/videos/${encodeURIComponent(videoId)}`),
    // A canvas does not wait for its font.
    document.fonts.load('16px Inter'),
  ]);
  if (navigation !== navigations) return;
  document.title = `${description.title} - Sidecaster demo`;
  find('#title').textContent = description.title;
  find('#detail').textContent = description.detail;

  if (!player) {
    player = createPlayer(query.get('layout'));
    if (query.get('controls') !== 'late') player.buildControls();
  }
  if (player.element.parentElement?.id !== 'player') find('#player').append(player.element);
  await player.load(description, parseFloat(query.get('t') ?? '') || 0);
  if (query.has('autoplay')) player.video.play().catch(() => {});
  announce('yt-player-updated');
}

async function showAddress(): Promise<void> {
  const navigation = ++navigations;
  const query = new URLSearchParams(location.search);
  const videoId = location.pathname === '/watch' ? query.get('v') : null;
  find('ytd-watch-flexy').hidden = !videoId;
  scrollTo(0, 0);
  if (videoId) await showVideo(videoId, query);
  else if (!player?.element.closest('ytd-miniplayer')) player?.video.pause();
  if (navigation !== navigations) return;
  announce('yt-navigate-finish');
  announce('yt-page-data-updated');
}

/** The address changes first; the old video stays in the player until the new one has loaded. */
function navigate(path?: string): Promise<void> {
  announce('yt-navigate-start');
  if (path) history.pushState(null, '', path);
  return (window.standIn.ready = showAddress());
}

async function listVideos(): Promise<void> {
  for (const { videoId, title, detail } of await getJson<VideoListing[]>('/stand-in/videos')) {
    const link = fromTemplate('listing-template');
    link.setAttribute('href', watchPath(videoId, { autoplay: true }));
    find('b', link).textContent = title;
    find('span', link).textContent = detail;
    find('#videos').append(link);
  }
}

function activePlayer(): Player {
  if (!player) throw new Error('This page has no player yet.');
  return player;
}

window.standIn = {
  ready: Promise.all([showAddress(), listVideos()]).then(() => {}),
  navigate,
  seek: (time) => activePlayer().seek(time),
  play: () => activePlayer().video.play(),
  pause: () => activePlayer().video.pause(),
  startAdvert: () => activePlayer().startAdvert(),
  endAdvert: () => activePlayer().endAdvert(),
  buildControls: () => activePlayer().buildControls(),
  openMiniplayer() {
    find('ytd-miniplayer').append(activePlayer().element);
    return navigate('/');
  },
};

addEventListener('popstate', () => navigate());
addEventListener('click', (event) => {
  const link = (event.target as Element).closest('a');
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  void navigate(link.href);
});
