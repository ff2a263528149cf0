// A browser window, its videos, storage and sources, all in memory and on a clock of their own.
import { openBundle, PUBLIC_DIR } from '../cli/bundle-on-disk';
import { formatClock } from '../lib/match/clock';
import { filesSource } from '../lib/sources/files-source';
import { noLinks } from '../lib/sources/placement';
import { combine } from '../lib/sources/source';
import { storedSource } from '../lib/sources/stored-source';
import { defaultSettings } from '../lib/storage/settings';
import { english } from '../lib/wording/languages/en';
import { emptySyncMap } from '../lib/sync/sync-map';
import { noticeOf, reachedCards, shownCard } from '../lib/viewing/shown';
import { createViewings } from '../lib/viewing/viewings';
import { boardAt } from '../tools/screen/made-up-readings';
import { DEFAULT_GAME_START, scriptVideo } from '../tools/demo/video-script';
import { noClock, sure } from './fake-readings';
import { featuredGames, secondsOf } from './games';

/** The three games of FNC v IG. */
export const [GAME_1, GAME_2, GAME_3] = ['TRLH4_1002520047', 'TRLH4_1002520051', 'TRLH4_1002520052'];

export const gameById = (gameId) => featuredGames.find(({ id }) => id === gameId);

const { catalogue } = openBundle([PUBLIC_DIR]);
const finals = (await catalogue.meetingsOf(['FNC', 'IG'])).filter(({ date }) => date === '2018-11-03');

export const listingOf = (gameId, start = null) => ({
  ...finals.find((game) => game.gameId === gameId),
  draft: null,
  start,
});

/** The video time at which an uncut video would show a clock, a little way into its second. */
export const at = (clock) => DEFAULT_GAME_START + secondsOf(clock) + 0.3;
export const live = (length, from?) => ({
  kind: 'live',
  seconds: secondsOf(length),
  from: from && secondsOf(from),
});

/** Lets all work that waits on nothing but other promises finish. */
export const flush = () => new Promise((done) => setImmediate(done));

function createStorage() {
  const kept = { links: new Map(), syncs: new Map(), history: new Map(), games: new Map() };
  const storage = { ...kept, failure: null as Error | null };
  const table = (map, empty) => [
    async (videoId) => map.get(videoId) ?? empty(),
    async (video, change) => {
      if (storage.failure) throw storage.failure;
      const videoId = video.videoId ?? video;
      map.set(videoId, change(map.get(videoId) ?? empty()));
    },
  ];
  const [readLinks, changeLinks] = table(kept.links, noLinks);
  const [readSync, changeSync] = table(kept.syncs, emptySyncMap);
  const [readHistory, changeHistory] = table(kept.history, () => []);
  const writeGame = async (game, about) => void kept.games.set(game.id, { game, ...about });
  return Object.assign(storage, {
    readLinks,
    changeLinks,
    readSync,
    changeSync,
    readHistory,
    changeHistory,
    writeGame,
  });
}

/**
 * `videos` gives each id its stand-in options, with `shows` for its first game, `listed` for what the catalogue says of
 * it, and `gameOf` in a stretch as a game id. Its scoreboard is read only with `scoreboard: 'shown'`. Two worlds that share `storage` are two windows.
 */
export function createWorld(videos, storage = createStorage()) {
  const lengthOf = (gameId) => gameById(gameId).endsAt / 1000;
  const scripts = Object.fromEntries(
    Object.entries(videos).map(([id, video]) => [id, scriptVideo(video.shows ?? GAME_1, video, lengthOf)]),
  );
  const tabs = new Map();
  let now = 0;

  function pass(seconds) {
    now += seconds * 1000;
    for (const tab of tabs.values()) {
      if (!tab.paused && tab.loading <= 0)
        tab.time = Math.min(tab.time + seconds, scripts[tab.videoId].duration);
      tab.loading -= seconds;
    }
  }

  function look(tabId, wanted = { frame: true, strip: true }) {
    const { videoId, time, paused, loading, isAdvert } = tabs.get(tabId);
    if (isAdvert) return { status: 'advert', videoId };
    const scene = scripts[videoId].sceneAt(time);
    const { showsClock, gameTime } = scene;
    const bar = videos[videoId].scoreboard === 'shown' && scene.showsScore ? JSON.stringify(scene) : '';
    const isLoading = loading > 0;
    return {
      status: 'watching',
      videoId,
      title: videos[videoId].title ?? 'FNC vs IG | Worlds 2018 Final',
      time,
      duration: videos[videoId].isLiveStream ? null : scripts[videoId].duration,
      paused,
      isLoading,
      seenAt: ++now,
      frame: wanted.frame && !isLoading ? `data:image/jpeg;${time}` : null,
      strip:
        wanted.strip && !isLoading
          ? { image: showsClock ? String(gameTime) : '', bar, frameHeight: 720 }
          : null,
    };
  }

  const noNames = async () => null;
  const bundled = {
    gamesInVideo: async ({ videoId }) => videos[videoId].listed ?? [],
    meetingsOf: async () => finals,
    game: async ({ gameId }) =>
      world.bundled.includes(gameId) ? { game: gameById(gameId), origin: 'bundle' } : null,
  };
  const ports = {
    look: async (tabId, wanted) => look(tabId, wanted),
    async seek(tabId, videoId, time) {
      world.seeks.push(time);
      return tabs.get(tabId).videoId === videoId && !!Object.assign(tabs.get(tabId), { time, loading: 0.1 });
    },
    readClock: async ({ image }) => (image ? sure(Number(image)) : noClock()),
    readScoreboard: async ({ bar }) =>
      bar ? boardAt(gameById(JSON.parse(bar).gameOf), JSON.parse(bar).gameTime) : null,
    shrink: async (frame) => frame,
    coverNames: async (frame) => `${frame} covered`,
    storage,
    local: combine([
      bundled,
      storedSource(async (gameId) => storage.games.get(gameId), noNames),
      filesSource(noNames),
    ]),
    remote: combine([]),
    namesOf: noNames,
    settings: async () => world.settings,
    language: () => world.language,
    localNames: async () => world.localNames,
    loadEngine: async () => world.engine,
    wait: async (milliseconds) => pass(milliseconds / 1000),
    whenIdle: async () => {},
    report: (error) => void world.errors.push(error),
  };
  const viewings = createViewings(ports);

  const world = {
    ports,
    storage,
    viewings,
    tabs,
    look,
    pass,
    settings: { ...defaultSettings, language: 'en' },
    language: english,
    localNames: {},
    engine: null,
    bundled: [GAME_1, GAME_2, GAME_3],
    seeks: [],
    errors: [],
    front: 0,

    now: () => now,
    tab: () => tabs.get(world.front),
    scene: () => scripts[world.tab().videoId].sceneAt(world.tab().time),
    durationOf: (videoId) => scripts[videoId].duration,
    viewing: () => viewings.store.getState().viewing,
    state: () => world.viewing().store.getState(),
    card: () => (world.viewing() ? shownCard(world.state()) : undefined),
    notice: () => noticeOf(world.state())?.kind,
    /** The clock of the card on view, and of those in the list. */
    clock: () => world.card() && formatClock(world.card().gameSeconds),
    clocks: () => reachedCards(world.state()).map(({ gameSeconds }) => formatClock(gameSeconds)),

    /** A new tab in front, paused. */
    async open(videoId, time = 0) {
      tabs.set(tabs.size + 1, { videoId, time, paused: true, loading: 0 });
      await world.switchTo(tabs.size);
      return tabs.size;
    },
    async switchTo(tabId) {
      await viewings.activate((world.front = tabId));
    },
    async poll() {
      pass(0.5);
      await viewings.poll();
      await flush();
    },
    async seek(time) {
      world.tab().time = time;
      await world.poll();
    },
    async play(seconds) {
      world.tab().paused = false;
      for (let played = 0; played < seconds; played += 0.5) await world.poll();
      world.tab().paused = true;
    },
    async click(time = world.tab().time) {
      world.tab().time = time;
      await viewings.explain(world.front, look(world.front));
      await flush();
    },
    async type(clock, isMending = false) {
      await world.viewing().typeClock(look(world.front), secondsOf(clock), isMending);
      await flush();
    },
    /** Picks a game of the final, in the finder or through "Wrong game?". */
    async choose(number) {
      const series = { ...finals[0], games: finals };
      await world.viewing().find({ kind: 'series', series, number });
      await flush();
    },
  };
  return world;
}
