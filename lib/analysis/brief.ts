import type { GameSoFar } from '../match/cut';
import { isMajor, type GameEvent, type MajorEvent, type TakenMonster } from '../match/events';
import type { Lineup } from '../match/game';
import type { Gap } from '../match/gaps';
import { hasLostEvents, openGap } from './doubts';
import { lanesOf, type LaneState } from './lanes';
import { newsOf, type News } from './news';
import { outlookOf, type Outlook } from './outlook';
import { playsOf, worthOf, type Play } from './plays';
import { soulDragonOf } from './soul';
import { spawnsOf, type Spawn } from './spawns';
import { stakesOf, type Stakes } from './stakes';
import { stateOf, type GameState } from './state';
import { choosePlay, chooseSubject, featuredEvent, type Subject } from './subject';
import { whereaboutsOf, type Whereabouts } from './whereabouts';
import { winChanceOf } from './win-chance';

/** All that commentary, prompts and the panel know of a moment. Plain data, made from the cut alone. */
export interface Brief extends Lineup {
  now: number;
  /** The end of the last card's second. Null with no card before this one. */
  since: number | null;
  state: GameState;
  lanes: LaneState[];
  whereabouts: Whereabouts | null;
  /** The latest event of any kind. */
  nearestEvent: GameEvent | null;
  /** The one event that the card names. */
  event: GameEvent | null;
  subject: Subject;
  play: (Play & Stakes) | null;
  /** Another play at the same time or a big one just before it; in a lull, the last one. */
  otherPlay: Play | null;
  /** Every play so far but `play`, in the order they began. */
  otherPlays: Play[];
  news: News[];
  soulDragon: TakenMonster | null;
  /** What the timeline has left out so far. Empty for a whole one. */
  gaps: Gap[];
  spawns: Spawn[];
  /** Empty once events have been lost, since it rests on what stands and who has what. */
  outlook: Outlook[];
  /** Blue's, 0 to 1. */
  winChance: number;
  history: MajorEvent[];
}

const SAME_TIME = 10_000;
const BIG_PLAY = { importance: 4, lingers: 75_000 };

function otherPlayOf(others: Play[], play: Play | null, now: number, soul: MajorEvent | null): Play | null {
  const isFresh = (other: Play): boolean =>
    (other.importance >= BIG_PLAY.importance && now - other.end < BIG_PLAY.lingers) ||
    other.end > (play?.start ?? now) - SAME_TIME;
  // A buff that is still running matters more than a fight that is over.
  const weight = ({ importance, events }: Play): number =>
    importance + (events.some((event) => worthOf(event, soul) >= BIG_PLAY.importance) ? 10 : 0);
  const [biggest] = others.filter(isFresh).sort((a, b) => weight(b) - weight(a));
  return biggest ?? (play ? null : (others.toSorted((a, b) => a.end - b.end).at(-1) ?? null));
}

/** `lastCard` is the clock of the viewer's last card, whose plays are no longer news. */
export function briefOf(game: GameSoFar, lastCard: number | null = null): Brief {
  const since = lastCard === null ? null : lastCard * 1000 + 999;
  const isNews = ({ end }: Play): boolean => end > (since ?? -Infinity);
  const { patch, tags, players, bans, detail, shop, now, gaps } = game;
  const state = stateOf(game);
  const spawns = spawnsOf(game, state);
  const plays = playsOf(game, since ?? -1);
  const soulDragon = soulDragonOf(game);
  // A play that ran into a gap may have gone on, and ended otherwise.
  const chosen = openGap(game) ? null : choosePlay(plays.filter(isNews), now);
  const play = chosen && { ...chosen, ...stakesOf(chosen, game, state) };
  const otherPlays = plays.filter((other) => other !== chosen);

  return {
    patch,
    tags,
    players,
    bans,
    detail,
    shop,
    now,
    since,
    state,
    lanes: lanesOf(game, state),
    whereabouts: whereaboutsOf(game, state, spawns),
    spawns,
    gaps,
    soulDragon,
    news: newsOf(game, state, play, soulDragon, since),
    nearestEvent: game.events.at(-1) ?? null,
    event: featuredEvent(game),
    subject: play ? { kind: 'play' } : chooseSubject(game, state, spawns, since),
    play,
    otherPlay: otherPlayOf(otherPlays.filter(isNews), chosen, now, soulDragon),
    otherPlays,
    outlook: hasLostEvents(game) ? [] : outlookOf(game, state, spawns, play),
    winChance: winChanceOf(state),
    history: game.events.filter(isMajor),
  };
}
