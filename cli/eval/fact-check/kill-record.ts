import type { Brief } from '../../../lib/analysis/brief';
import { gainerOf, isKill, type Kill } from '../../../lib/match/events';
import type { Clause, Party } from './clauses';
import { isRecent, meant } from './recency';

export const SOLO =
  /\bsolo(?:[- ]?kill|s |ed )|single-handed|on (?:his|her) own|by (?:him|her)self|unassisted/;

export function credits(kill: Kill, killer: Party, strictly: boolean): boolean {
  if (killer.players.length === 0) return gainerOf(kill) === killer.side;
  const tookPart = (id: number): boolean => kill.player === id || kill.assists.includes(id);
  if (killer.players.length === 1)
    return strictly ? kill.player === killer.players[0] : tookPart(killer.players[0]!);
  return killer.players.some(tookPart);
}

export function deathsOf(victim: number, clause: Clause, brief: Brief): Kill[] {
  return meant(
    brief.history.filter(isKill).filter((kill) => kill.victim === victim),
    clause,
    brief,
  );
}

export const justDied = ({ players }: Party, brief: Brief): boolean =>
  brief.history.some((event) => isKill(event) && players.includes(event.victim) && isRecent(event, brief));

export function didKill(
  killer: Party | null,
  victims: Party | null,
  clause: Clause,
  brief: Brief,
  strictly = true,
): boolean {
  const solo = SOLO.test(clause.text);
  return (victims?.players ?? []).every((victim) =>
    deathsOf(victim, clause, brief).some(
      (kill) => (!killer || credits(kill, killer, strictly)) && (!solo || kill.assists.length === 0),
    ),
  );
}
