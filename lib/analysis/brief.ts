import type { GameSoFar } from '../match/cut';
import { isMajor, type GameEvent, type MajorEvent } from '../match/events';
import type { Lineup } from '../match/game';
import { outlookOf, type Outlook } from './outlook';
import { playsOf, type Play } from './plays';
import { spawnsOf, type Spawn } from './spawns';
import { stakesOf, type Stakes } from './stakes';
import { stateOf, type GameState } from './state';
import { choosePlay, chooseSubject, featuredEvent, type Subject } from './subject';
import { winChanceOf } from './win-chance';

/** All that commentary, prompts and the panel know of a moment. Plain data, made from the cut alone. */
export interface Brief extends Lineup {
  now: number;
  state: GameState;
  /** The latest event of any kind. */
  nearestEvent: GameEvent | null;
  /** The one event that the card names. */
  event: GameEvent | null;
  subject: Subject;
  play: (Play & Stakes) | null;
  /** Another play at the same time, or in a lull the one before it. */
  otherPlay: Play | null;
  spawns: Spawn[];
  outlook: Outlook[];
  /** Blue's, 0 to 1. */
  winChance: number;
  history: MajorEvent[];
}

const SAME_TIME = 10_000;

export function briefOf(game: GameSoFar): Brief {
  const { patch, tags, players, detail, now } = game;
  const state = stateOf(game);
  const spawns = spawnsOf(game, state);
  const plays = playsOf(game);
  const chosen = choosePlay(plays, now);
  const play = chosen && { ...chosen, ...stakesOf(chosen, game, state) };
  const others = plays.filter((other) => other !== chosen && (!play || other.end > play.start - SAME_TIME));
  return {
    ...{ patch, tags, players, detail, now, state, spawns },
    nearestEvent: game.events.at(-1) ?? null,
    event: featuredEvent(game),
    subject: play ? { kind: 'play' } : chooseSubject(game, state, spawns),
    play,
    otherPlay: others.sort((a, b) => a.end - b.end).at(-1) ?? null,
    outlook: outlookOf(game, state, spawns, play),
    winChance: winChanceOf(state),
    history: game.events.filter(isMajor),
  };
}
