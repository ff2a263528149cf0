import type { Brief } from '../../lib/analysis/brief';
import type { PlayerState, TeamState } from '../../lib/analysis/state';
import { describeEvent, monsterName } from '../../lib/wording/describe-event';
import { clockOf, formatClock } from '../../lib/match/clock';
import type { GameSoFar } from '../../lib/match/cut';
import { isKill, SIDES, type GameEvent } from '../../lib/match/events';
import type { RiotRecord } from '../dataset/records';

const RECENT = 120_000;

const thousands = (gold: number): string => `${(gold / 1000).toFixed(1)}k`;

const playerFacts = ({
  id,
  name,
  champion,
  kills,
  deaths,
  assists,
  level,
  gold,
  life,
}: PlayerState): string =>
  `${id} ${name} (${champion}, ${kills}/${deaths}/${assists}, level ${level}, ${thousands(gold)}${life === 'dead' ? ', dead' : ''})`;

const teamFacts = (
  { tag, kills, towers, inhibitors, dragons, barons, gold, players }: TeamState,
  side: string,
): string =>
  `${tag}, ${side}: kills ${kills}, turrets ${towers}, inhibitors ${inhibitors}, dragons ${dragons}, Barons ${barons}, ` +
  `gold ${thousands(gold)}. ${players.map(playerFacts).join(', ')}.`;

export function eventOf(record: RiotRecord, game: GameSoFar): GameEvent | undefined {
  const actor = record.participantId ?? record.creatorId ?? record.killerId;
  return game.events.find(
    (event) =>
      event.type === record.type &&
      event.timestamp === record.timestamp &&
      (!('player' in event) || (event.player ?? 0) === (actor ?? 0)) &&
      (!('victim' in event) || event.victim === record.victimId) &&
      (!('itemId' in record && 'item' in event) || event.item === record.itemId),
  );
}

/**
 * What a judge is told of a moment: the record in words, the scoreboard and the latest events. It has none of
 * the narrator's reading of them, which would favour our own systems.
 */
export function factsOf(record: RiotRecord, game: GameSoFar, brief: Brief): string[] {
  const { state, history, spawns, now } = brief;
  const event = eventOf(record, game);
  const lastKill = history.findLast(isKill);
  const latest = history.filter(
    (past, index) => now - past.timestamp < RECENT || index >= history.length - 2 || past === lastKill,
  );
  const due = spawns.map(
    ({ monster, at }) =>
      `${monsterName(monster, null)} ${at > now ? `is due at ${formatClock(at / 1000)}` : 'is up'}`,
  );
  return [
    ...(event ? [`The record, at ${clockOf(event)}: ${describeEvent(event, game)}.`] : []),
    ...SIDES.map((side) => teamFacts(state[side], side)),
    ...latest.map((past) => `${clockOf(past)} ${describeEvent(past, game)}.`),
    ...(due.length > 0 ? [`Monsters: ${due.join('; ')}.`] : []),
  ];
}
