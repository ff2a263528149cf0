import type { Game } from '../match/game';
import type { ClockReading } from '../screen/reading';
import type { Listing } from '../sources/listing';
import {
  gameIdOf,
  noLinks,
  placeGame,
  type Placement,
  type Position,
  type VideoLinks,
} from '../sources/placement';
import type { FoundGame } from '../sources/source';
import { runsOf } from '../sync/games';
import { mergeMaps } from '../sync/merge';
import { emptySyncMap } from '../sync/sync-map';
import { createTracker, type SyncTracker } from '../sync/tracker';
import type { Watching } from '../youtube/protocol';
import type { Spot } from './moment';
import type { Ports } from './ports';
import { createSave } from './saving';
import { gameOf } from './shown';
import type { ViewingState, ViewingStore } from './state';

/** What is known of a video: which game it shows where, and at what clock. It never uses the network. */
export interface Video {
  /** Reads what is stored of it. After a failure, the next call tries again. */
  open(): Promise<void>;
  sync(): SyncTracker;
  saveSync(): Promise<void>;
  /** Learns the clock in one look at the player. */
  observe(view: Watching): Promise<void>;
  links(): VideoLinks;
  changeLinks(change: (links: VideoLinks) => VideoLinks): Promise<void>;
  positionAt(time: number): Position;
  spotAt(time: number): Spot & Pick<ViewingState, 'partAt'>;
  /** Stops using a game in the part of the video at a time. False if that has been overruled. */
  refute(gameId: string, time: number): boolean;
  /** Takes back a game's refutation there, if it has one, for good. */
  overrule(gameId: string, time: number): void;
  /** Brings the state's account of the playhead up to date. */
  relocate(): void;
  /** The game at a time, if it is on this computer. One that was not is looked for again only with `afresh`. */
  gameAt(time: number, afresh?: boolean): Promise<Game | null>;
  /** Takes a game in place of any poorer copy, and stores it if it is new. */
  hold(found: FoundGame, listing: Listing | null): Promise<void>;
}

const withData = (games: Listing[]): number => games.filter(({ gameId }) => gameId).length;

export function createVideo(videoId: string, ports: Ports, store: ViewingStore): Video {
  const save = { game: createSave(store), links: createSave(store), sync: createSave(store) };
  const { storage } = ports;
  let links = noLinks();
  let savedMap = emptySyncMap();
  let sync = createTracker(savedMap);
  let opening: Promise<void> | undefined;
  let lastFrame: { key: string; reading: Promise<ClockReading | null> } | undefined;
  const absent = new Set<string>();
  const refutations: { gameId: string; time: number; stands: boolean }[] = [];

  function useLinks(next: VideoLinks): void {
    links = next;
    store.setState({ availability: links.listed.length + links.chosen.length > 0 ? 'ready' : 'unknown' });
  }

  async function load(): Promise<void> {
    // Storage that cannot be read must not cost the viewer the click.
    const [catalogued, { listed, chosen }, map, cards] = await Promise.all([
      ports.local.gamesInVideo({ videoId, title: store.getState().title }),
      storage.readLinks(videoId).catch(noLinks),
      storage.readSync(videoId).catch(emptySyncMap),
      storage.readHistory(videoId).catch(() => []),
    ]);
    sync = createTracker((savedMap = map));
    store.setState({ cards, isWatched: cards.some(({ screen }) => screen) });
    // The catalogue is preferred, unless the wiki has since listed more of the video's games.
    const isWikiFuller = withData(listed) > withData(catalogued) || catalogued.length === 0;
    useLinks({ listed: isWikiFuller ? listed : catalogued, chosen });
  }

  const open = (): Promise<void> =>
    (opening ??= load().catch((error: unknown) => {
      opening = undefined;
      store.setState({ availability: 'broken' });
      throw error;
    }));

  async function observe({ strip, time }: Watching): Promise<void> {
    if (!strip) return open();
    // A paused video gives the same frame at every look.
    const key = `${time} ${strip.frameHeight}`;
    if (key !== lastFrame?.key) lastFrame = { key, reading: ports.readClock(strip) };
    const [reading] = await Promise.all([lastFrame.reading, open()]);
    if (reading) sync.observe(time, reading);
    else lastFrame = undefined;
  }

  function positionAt(time: number, location = sync.locate(time)): Required<Position> {
    // In a break this is the last clock seen, which must stay with its own game and never meet the next one's data.
    return {
      time,
      gameSeconds: 'gameSeconds' in location ? location.gameSeconds : null,
      ...runsOf(sync.map()),
    };
  }

  const refutationOf = (gameId: string, { time, partAt }: Required<Position>) =>
    refutations.find((other) => other.gameId === gameId && partAt(other.time) === partAt(time));

  function placeAt(position: Required<Position>): Placement {
    const placement = placeGame(links, position);
    if (!('gameId' in placement && placement.gameId && refutationOf(placement.gameId, position)?.stands))
      return placement;
    const { gameId, listing } = placement;
    return {
      kind: 'unsure',
      refuted: { gameId, listing, imported: 'imported' in placement && placement.imported },
    };
  }

  const spotAt: Video['spotAt'] = (time) => {
    const location = sync.locate(time);
    const position = positionAt(time, location);
    return { time, location, placement: placeAt(position), partAt: position.partAt };
  };

  const relocate = (): void => store.setState(spotAt(store.getState().time));

  async function hold({ game, origin, label }: FoundGame, listing: Listing | null): Promise<void> {
    absent.delete(game.id);
    store.setState(({ games }) => ({
      games: [...games.filter((held) => held.game.id !== game.id), { game, origin }],
    }));
    if (label === undefined || origin === 'bundle') return;
    const about = { source: origin, label, event: listing?.event ?? '', date: listing?.date ?? '' };
    await save.game(() => storage.writeGame(game, about));
  }

  async function gameAt(time: number, afresh = false): Promise<Game | null> {
    const gameId = gameIdOf(spotAt(time).placement);
    const held = (): Game | null => gameOf(store.getState(), gameId)?.game ?? null;
    if (!gameId || held() || (absent.has(gameId) && !afresh)) return held();
    const found = await ports.local.game({ gameId, listing: null });
    if (!found) absent.add(gameId);
    else if (!held()) await hold(found, null);
    return held();
  }

  return {
    open,
    observe,
    positionAt,
    spotAt,
    refute(gameId, time) {
      if (refutationOf(gameId, positionAt(time))) return false;
      refutations.push({ gameId, time, stands: true });
      relocate();
      return true;
    },
    overrule(gameId, time) {
      const refutation = refutationOf(gameId, positionAt(time));
      if (refutation) refutation.stands = false;
    },
    hold,
    gameAt,
    sync: () => sync,
    links: () => links,
    relocate,
    saveSync: () =>
      save.sync(async () => {
        const map = sync.map();
        await storage.changeSync(videoId, (stored) => mergeMaps(savedMap, map, stored));
        savedMap = map;
      }),
    changeLinks(change) {
      useLinks(change(links));
      return save.links(() => storage.changeLinks(videoId, change));
    },
  };
}
