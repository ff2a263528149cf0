import { changesOf } from '../../analysis/screen/changes';
import { earliestClockOf } from '../../analysis/screen/compare';
import { briefOfBoard, briefOfGlimpses, type ScreenBrief } from '../../analysis/screen/screen-brief';
import type { Game } from '../../match/game';
import type { Card } from '../../storage/card';
import { screenStoryOf } from '../../story/screen-story';
import { LONGEST_REPLAY } from '../../sync/games';
import { tell } from '../../wording/say';
import type { Watching } from '../../youtube/protocol';
import { cardOf } from '../cards';
import type { PlaySource } from '../follow-along';
import type { Video } from '../video';
import type { ScreenLog } from './log';

/** A frame whose own scoreboard could not be read borrows one from this many seconds before. */
const SAME_SCENE = 3;

function screenCardOf(brief: ScreenBrief, { time, frame }: Pick<Watching, 'time' | 'frame'>): Card {
  const { clock, tags, kills, towers, gold, winChance, trend } = brief;
  const story = screenStoryOf(brief);
  const { headline, sentences } = tell(story, { tags, players: [] });
  return {
    id: `screen@${Math.floor(time)}`,
    gameId: null,
    gameSeconds: clock ?? 0,
    videoTime: time,
    replay: null,
    screen: { clock, tags, kills, towers, gold, winChance, trend },
    frame,
    story,
    headline,
    narration: sentences,
    answers: [],
  };
}

/** A click's card from the scoreboard alone. In a replay it is of the live play just before. */
export async function cardFromScreen(click: Watching, video: Video, log: ScreenLog): Promise<Card | null> {
  const board = await log.read(click);
  const location = video.sync().locate(click.time);
  const watched = log.watched(click.time);
  const since = click.time - (watched.at(-1)?.time ?? -Infinity);
  const isReplay = location.kind === 'replay' && since <= LONGEST_REPLAY;
  const isFollowed = isReplay || (location.kind === 'live' && since <= SAME_SCENE);
  const brief = isFollowed ? briefOfGlimpses(watched) : board && briefOfBoard(board);
  return brief && { ...screenCardOf(brief, click), replay: isReplay ? 'presumed' : null };
}

/** The record's card for a frame with no clock, as of the earliest time that its scoreboard allows. */
export async function cardByScore(click: Watching, game: Game, log: ScreenLog): Promise<Card | null> {
  const board = await log.read(click);
  const gameSeconds = board && earliestClockOf(board, game);
  if (gameSeconds === null) return null;
  return { ...cardOf({ game, gameSeconds, replay: null }, click, []), isBounded: true };
}

/** The changes of score that have been watched up to a video time, for Follow along. */
export function playsOnScreen(time: number, log: ScreenLog): PlaySource {
  const watchedBy = (clock: number) => log.watched(time).filter((glimpse) => glimpse.clock <= clock);
  return {
    gameId: null,
    covers: () => true,
    endsBy: (clock) => changesOf(watchedBy(clock)).map(({ until }) => until),
    cardAt(clock, at) {
      const brief = briefOfGlimpses(watchedBy(clock));
      return brief && screenCardOf(brief, { time: at, frame: null });
    },
  };
}
