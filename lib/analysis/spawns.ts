import type { GameSoFar } from '../match/cut';
import type { Monster, MonsterKill } from '../match/events';
import { GRUBS_RETURN_TOGETHER_FROM, rulesOf } from '../match/rules';
import type { GameState } from './state';

/** A monster that is up, when `at` is past, or next due. */
export interface Spawn {
  monster: Monster;
  at: number;
}

/** An elemental dragon is cleared from the pit shortly before the Elder's time. */
const HANDOVER = 15_000;

const after = (from: number, seconds: number | null): number | null =>
  seconds === null ? null : from + seconds * 1000;

const GRUBS_IN_A_WAVE = 3;
/** The earliest that a side can have taken four dragons. */
const FIRST_SOUL = 1_200_000;

/** When the next void grub is there to take. */
function nextGrub(deaths: MonsterKill[], { patch }: GameSoFar): number | null {
  const { grubsFirst, grubsRespawn } = rulesOf(patch);
  if (deaths.length < GRUBS_IN_A_WAVE) return after(0, grubsFirst);
  if (deaths.length >= 2 * GRUBS_IN_A_WAVE) return null;
  const replaced = patch < GRUBS_RETURN_TOGETHER_FROM ? deaths.length - GRUBS_IN_A_WAVE : GRUBS_IN_A_WAVE - 1;
  return after(deaths[replaced]!.timestamp, grubsRespawn);
}

/** A monster that was up during a gap may have been taken, and a lost dragon may have been the soul. */
function isSure({ monster, at }: Spawn, game: GameSoFar): boolean {
  const gaps = game.gaps.filter(({ missing }) => missing === 'events' || missing === 'monster');
  const mayBeElder = monster === 'dragon' && at > FIRST_SOUL;
  return gaps.every((gap) => at > gap.until && !mayBeElder);
}

/** The monsters whose timers are known on this patch, soonest first. */
export function spawnsOf(game: GameSoFar, state: GameState): Spawn[] {
  const rules = rulesOf(game.patch);
  const deaths = game.events.filter((event): event is MonsterKill => event.type === 'ELITE_MONSTER_KILL');
  const deathsOf = (...monsters: Monster[]): MonsterKill[] =>
    deaths.filter((d) => monsters.includes(d.monster));
  const spawns: Spawn[] = [];
  const add = (monster: Monster, at: number | null, leaves: number | null = null): void => {
    if (at !== null && Math.max(at, game.now) < (after(0, leaves) ?? Infinity) - HANDOVER)
      spawns.push({ monster, at });
  };

  const baron = deathsOf('baron').at(-1);
  add('baron', baron ? after(baron.timestamp, rules.baronRespawn) : after(0, rules.baronFirst));

  const dragon = deathsOf('dragon', 'elder').at(-1);
  if (dragon && (dragon.monster === 'elder' || state.blue.soul || state.red.soul)) {
    add('elder', after(dragon.timestamp, rules.elderRespawn));
  } else {
    const at = dragon ? after(dragon.timestamp, rules.dragonRespawn) : after(0, rules.dragonFirst);
    if (at !== null && at >= (after(0, rules.elderFrom) ?? Infinity)) add('elder', at);
    else add('dragon', at, rules.elderFrom);
  }

  const [herald, secondHerald] = deathsOf('herald');
  if (!secondHerald) {
    add(
      'herald',
      herald ? after(herald.timestamp, rules.heraldRespawn) : after(0, rules.heraldFirst),
      rules.heraldLeaves,
    );
  }
  add('grub', nextGrub(deathsOf('grub'), game), rules.grubsLeave);
  if (deathsOf('atakhan').length === 0) add('atakhan', after(0, rules.atakhanFirst));
  return spawns.filter((spawn) => isSure(spawn, game)).sort((a, b) => a.at - b.at);
}
