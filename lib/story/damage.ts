import type { Brief } from '../analysis/brief';
import { damageTo, shareOf } from '../analysis/damage';
import type { Play } from '../analysis/plays';
import { isKill, opposite, sideOf, type Hit, type Kill } from '../match/events';
import { playerOf } from '../match/game';
import { fightWinner } from './fight';
import type { Clause } from './kinds/sentences';
import type { Claim } from './statement';

/** Shares of the damage that are worth telling. */
const NOTABLE = { turret: 0.3, alone: 0.55, inFight: 0.3, means: 0.15 };
/** Their fourth ability changes their form, or is no ultimate. */
const NO_ULTIMATE = ['Jayce', 'Elise', 'Nidalee', 'Udyr', 'Karma'];

const percentOf = (amount: number, hits: Hit[]): number => Math.round(100 * shareOf(amount, hits));

function blameOf(hit: Hit, hits: Hit[], brief: Brief) {
  const player = hit.by as number;
  const ultimate =
    hit.ultimate >= NOTABLE.means * hit.total && !NO_ULTIMATE.includes(playerOf(brief, player).champion);
  const ignite = hit.ignite >= NOTABLE.means * hit.total;
  const means = ultimate && ignite ? 'both' : ultimate ? 'ultimate' : ignite ? 'ignite' : 'none';
  return { player, percent: percentOf(hit.total, hits), means } as const;
}

function baronHit(kills: Kill[]): Claim<Clause>[] {
  const mauled = kills.find(({ damage }) => damage?.[0]?.by === 'baron');
  if (!mauled) return [];
  const side = sideOf(mauled.victim);
  const sidesHit = kills
    .filter(({ damage }) => damage?.some(({ by }) => by === 'baron'))
    .map((k) => sideOf(k.victim));
  const wasStarted = sidesHit.length > 1 && sidesHit.every((hit) => hit === side);
  return [{ fact: { kind: 'baronHit', side, victim: mauled.victim, wasStarted }, events: [mauled] }];
}

function aboutKill(kill: Kill, brief: Brief): Clause[] {
  const hits = damageTo(sideOf(kill.victim), [kill]);
  const [top] = hits;
  const turret = hits.find(({ by }) => by === 'turret');
  if (turret && shareOf(turret.total, hits) >= NOTABLE.turret)
    return [{ kind: 'turretHit', victim: kill.victim, percent: percentOf(turret.total, hits) }];
  if (typeof top?.by !== 'number' || !kill.player || shareOf(top.total, hits) < NOTABLE.alone) return [];
  const blame = blameOf(top, hits, brief);
  if (top.by !== kill.player) return [{ kind: 'killTaken', killer: kill.player, ...blame }];
  return kill.assists.length > 0 || blame.means !== 'none' ? [{ kind: 'killEarned', ...blame }] : [];
}

/** Who did the damage in a play, and with what. Most telling first. */
export function damageClaims(play: Play, brief: Brief): Claim<Clause>[] {
  const kills = play.events.filter(isKill);
  if (kills.length === 1)
    return [...baronHit(kills), ...aboutKill(kills[0]!, brief).map((fact) => ({ fact, events: kills }))];
  const side = fightWinner(play);
  const hits = side ? damageTo(opposite(side), kills) : [];
  const [top] = hits;
  if (!side || typeof top?.by !== 'number' || shareOf(top.total, hits) < NOTABLE.inFight)
    return baronHit(kills);
  const events = kills.filter(({ victim }) => sideOf(victim) !== side);
  return [...baronHit(kills), { fact: { kind: 'topDamage', side, ...blameOf(top, hits, brief) }, events }];
}
