/** A part of a stand-in video. Times are in seconds; `from` is game time. */
export type Stretch = { seconds: number } & (
  | {
      /** The screen before a game. With `gameOf`, the game of that video id follows, from 0:00. */
      kind: 'draft';
      gameOf?: string;
    }
  | {
      /** Live play. `from` makes it a cut. */
      kind: 'live';
      from?: number;
    }
  | {
      /** The clock stays on screen and stands still. */
      kind: 'pause';
    }
  | {
      /** Earlier play again, while the game goes on unseen. */
      kind: 'replay';
      from: number;
      clock: 'shown' | 'hidden';
    }
  | {
      /** Stitched into the stream: the player does not know of it, and the game waits. */
      kind: 'advert';
    }
);

export interface VideoOptions {
  title?: string;
  /** Shows the game of another video id, as a re-upload does. */
  gameOf?: string;
  /** Puts other tags on the teams, so that no record can be found for the game. */
  tags?: { blue: string; red: string };
  /** The length of the opening draft, in seconds: `DEFAULT_GAME_START` if left out. */
  gameStart?: number;
  /** Of a 16:9 picture: 720 if left out. */
  height?: number;
  clock?: 'shown' | 'hidden';
  scoreboard?: 'shown' | 'hidden';
  /** What follows the opening draft. After the last of them, the game plays live to its end. */
  stretches?: Stretch[];
  /** In place of the game: one colour, or a pattern with a colour in each corner. */
  picture?: 'flat' | 'pattern';
  /** Served from another origin, so that a canvas cannot read it. Unless it is a `file`, it has only 8 frames. */
  tainted?: boolean;
  /** The path of an MP4 file to play instead. */
  file?: string;
}

export const DEFAULT_GAME_START = 312;
const AFTER_GAME_SECONDS = 30;

/** Clockwise from the top left. */
export const PATTERN_CORNERS = [
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
  [255, 255, 0],
] as const;

export interface Scene {
  kind: Stretch['kind'] | 'after-game';
  /** The video id that names the game. */
  gameOf: string;
  gameTime: number;
  showsClock: boolean;
  showsScore: boolean;
}

export interface VideoScript {
  duration: number;
  sceneAt(videoTime: number): Scene;
}

/** Lays the stretches end to end. `lengthOf` gives the length of a video's game, in seconds. */
export function scriptVideo(
  videoId: string,
  options: VideoOptions,
  lengthOf: (videoId: string) => number,
): VideoScript {
  const parts: { start: number; scene: Scene }[] = [];
  let duration = 0;
  let gameOf = videoId;
  let liveTime = 0;

  const add = (kind: Scene['kind'], seconds: number, gameTime: number, hasClock: boolean): void => {
    const showsClock = hasClock && options.clock !== 'hidden';
    const showsScore = hasClock && options.scoreboard !== 'hidden';
    parts.push({ start: duration, scene: { kind, gameOf, gameTime, showsClock, showsScore } });
    duration += seconds;
  };

  const opening: Stretch = { kind: 'draft', seconds: options.gameStart ?? DEFAULT_GAME_START };
  for (const stretch of [opening, ...(options.stretches ?? [])]) {
    const { kind, seconds } = stretch;
    if (kind === 'draft') [gameOf, liveTime] = [stretch.gameOf ?? gameOf, 0];
    if (kind === 'live') liveTime = stretch.from ?? liveTime;
    if (kind === 'replay') add(kind, seconds, stretch.from, stretch.clock === 'shown');
    else add(kind, seconds, liveTime, kind === 'live' || kind === 'pause');
    if (kind === 'live' || kind === 'replay') liveTime += seconds;
  }
  add('live', Math.max(0, lengthOf(gameOf) - liveTime), liveTime, true);
  add('after-game', AFTER_GAME_SECONDS, lengthOf(gameOf), false);

  return {
    duration,
    sceneAt(videoTime) {
      const { start, scene } = parts.findLast((part) => part.start <= videoTime) ?? parts[0]!;
      const isRunning = scene.kind === 'live' || scene.kind === 'replay';
      return isRunning ? { ...scene, gameTime: scene.gameTime + videoTime - start } : scene;
    },
  };
}
