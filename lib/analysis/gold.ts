import type { GameSoFar } from '../match/cut';
import { bySide, gainerOf, isMajor, sideOf, type Kill, type Side } from '../match/events';
import type { Frame } from '../match/game';
import { minionsMeetAt } from '../match/rules';
import fitted from './gold-weights.generated.json';

// prettier-ignore
export const GOLD_SOURCES = [
  'time', 'lateTime', 'lastMinute', 'levelEdge', 'kill', 'assistedKill', 'firstBlood', 'shutdown', 'bigShutdown',
  'cheapKill', 'deadTime', 'enemyDeadTime', 'outer', 'inner', 'base', 'nexus', 'inhibitor', 'firstTurret',
  'unloggedPlates', 'plate', 'baron', 'dragon', 'elder', 'herald',
] as const;

export type GoldSources = Record<(typeof GOLD_SOURCES)[number], number>;

const PLATES = { fromPatch: 823, loggedFromPatch: 1113, fallOffAt: 840_000 };

export const teamTotal = (values: number[], side: Side): number =>
  values.reduce((sum, value, seat) => (sideOf(seat + 1) === side ? sum + value : sum), 0);

/** Kills since the last death count up, and deaths since the last kill count down. */
function recordStreaks(streaks: number[], { player, victim }: Kill): void {
  if (player) streaks[player] = Math.max(streaks[player] ?? 0, 0) + 1;
  streaks[victim] = Math.min(streaks[victim] ?? 0, 0) - 1;
}

/** How much of each source of gold each side has had since a frame. */
export function goldSourcesSince(frame: Frame, game: GameSoFar): Record<Side, GoldSources> {
  const minutes = Math.max(0, game.now - Math.max(frame.timestamp, minionsMeetAt(game.patch))) / 60_000;
  const before = game.frames[game.frames.indexOf(frame) - 1] ?? frame;
  const sources = bySide((side) => ({
    ...(Object.fromEntries(GOLD_SOURCES.map((source) => [source, 0])) as GoldSources),
    time: minutes,
    lateTime: minutes * Math.min(1, frame.timestamp / 1_200_000),
    lastMinute: (minutes * (teamTotal(frame.gold, side) - teamTotal(before.gold, side))) / 1000,
    levelEdge: minutes * (2 * teamTotal(frame.levels, side) - frame.levels.reduce((a, b) => a + b)),
  }));

  const streaks: number[] = [];
  let turretFallen = false;
  for (const event of game.events) {
    const fresh = event.timestamp > frame.timestamp;
    if (event.type === 'TURRET_PLATE_DESTROYED' && fresh) sources[event.side].plate += 1;
    if (!isMajor(event)) continue;
    const gains = sources[gainerOf(event)];
    if (event.type === 'CHAMPION_KILL') {
      const streak = streaks[event.victim] ?? 0;
      // A death costs about 45 s of farming, which can reach back across the frame.
      const away = Math.min(game.now, event.timestamp + 45_000) - Math.max(frame.timestamp, event.timestamp);
      sources[sideOf(event.victim)].deadTime += Math.max(0, away) / 60_000;
      gains.enemyDeadTime += Math.max(0, away) / 60_000;
      if (!event.player) continue;
      if (fresh) {
        gains.kill += 1;
        gains.assistedKill += Number(event.assists.length > 0);
        gains.firstBlood += Number(streaks.length === 0);
        gains.shutdown += Number(streak >= 2);
        gains.bigShutdown += Math.min(5, Math.max(0, streak - 2));
        gains.cheapKill += Math.min(5, Math.max(0, -streak));
      }
      recordStreaks(streaks, event);
    } else if (event.type === 'BUILDING_KILL') {
      if (fresh) {
        const plated = game.patch >= PLATES.fromPatch && game.patch < PLATES.loggedFromPatch;
        gains[event.structure] += 1;
        gains.firstTurret += Number(!turretFallen && game.patch >= 615);
        gains.unloggedPlates += Number(plated && event.timestamp < PLATES.fallOffAt);
      }
      turretFallen = true;
    } else if (fresh && event.monster !== 'grub' && event.monster !== 'atakhan') {
      gains[event.monster] += 1;
    }
  }
  return sources;
}

/** Each team's gold: the last frame, plus what has been earned since by weights fitted to real games. */
export function estimateGold(game: GameSoFar): Record<Side, number> {
  const frame = game.frames.at(-1);
  if (!frame) return { blue: 0, red: 0 };
  const sources = goldSourcesSince(frame, game);
  const weights = fitted as Partial<GoldSources>;
  return bySide((side) => {
    // Within the frame's own second, the frame is the answer.
    const sinceFrame = game.now - frame.timestamp < 1000 ? [] : GOLD_SOURCES;
    const earned = sinceFrame.reduce(
      (sum, source) => sum + sources[side][source] * (weights[source] ?? 0),
      0,
    );
    return teamTotal(frame.gold, side) + Math.round(Math.max(0, earned));
  });
}
