import type { GameSoFar } from '../match/cut';
import { bySide, isBuilding, isMonster } from '../match/events';
import type { Element, Lane, Side, TakenMonster } from '../match/events';
import { playerOf, type Player } from '../match/game';
import { SITES, type Site } from '../match/map';
import { deathTimer, rulesOf } from '../match/rules';
import { featsWonAt } from './feats';
import { estimateGold } from './gold';
import { inventoriesOf } from './inventory';
import type { Quest } from './quests';
import { soulAnnouncement } from './soul';
import { isDown, fallenStructuresOf } from './structures';

/** Timelines record no respawns, so for a few seconds it is not known whether a player is back. */
export type Life = 'alive' | 'dead' | 'unsure';

export interface PlayerState extends Player {
  kills: number;
  deaths: number;
  assists: number;
  /** Kills since the last death. */
  streak: number;
  level: number;
  /** At the last frame. The farm is null where the game file does not have it. */
  gold: number;
  farm: number | null;
  levelAtFrame: number;
  items: number[];
  quest: Quest | null;
  life: Life;
  diedAt: number | null;
  /** The earliest that a dead player can be back. */
  backAt: number | null;
}

/** Counts are what this team has taken. */
export interface TeamState {
  tag: string;
  kills: number;
  towers: number;
  inhibitors: number;
  /** Elder Dragons included, as in Riot's match details. */
  dragons: number;
  elders: number;
  barons: number;
  heralds: number;
  grubs: number;
  /** Estimated between frames. */
  gold: number;
  /** One for each dragon but the Elder; null before dragons had elements. */
  elements: (Element | null)[];
  soul: boolean;
  /** When this team won the Feats of Strength. */
  featsAt: number | null;
  /** While anyone who was alive for the kill still holds it. */
  baronBuff: { until: number; holders: number } | null;
  elderAt: number | null;
  /** This team's own inhibitors that are down. */
  openLanes: { lane: Lane; until: number | null }[];
  /** When each of this team's own fallen Nexus turrets stands again, or stood again. */
  nexusTurretsBackAt: number[];
  players: PlayerState[];
}

export interface GameState extends Record<Side, TeamState> {
  now: number;
  players: PlayerState[];
  standing: Site[];
}

function playerStates(game: GameSoFar): PlayerState[] {
  const inventories = inventoriesOf(game);
  const lastFrame = game.frames.at(-1);
  const players = game.players.map((player, seat): PlayerState => ({
    ...player,
    ...inventories[seat]!,
    kills: 0,
    deaths: 0,
    assists: 0,
    streak: 0,
    life: 'alive',
    diedAt: null,
    backAt: null,
    level: 1,
    gold: lastFrame?.gold[seat] ?? 0,
    levelAtFrame: lastFrame?.levels[seat] ?? 1,
    farm: lastFrame?.detail?.[seat]?.farm ?? null,
  }));
  const skillPoints = players.map(() => 0);
  const raise = (player: PlayerState, level: number): void =>
    void (player.level = Math.max(player.level, level));
  let framesRead = 0;
  let logsLevels = false;
  const readFramesUpTo = (time: number): void => {
    for (; (game.frames[framesRead]?.timestamp ?? Infinity) <= time; framesRead++) {
      players.forEach((player, seat) => raise(player, game.frames[framesRead]!.levels[seat] ?? 1));
    }
  };

  for (const event of game.events) {
    readFramesUpTo(event.timestamp);
    const actor = 'player' in event && event.player ? playerOf({ players }, event.player) : null;
    if (event.type === 'LEVEL_UP' && actor) {
      raise(actor, event.level);
      logsLevels = true;
    }
    // Match-v4 has no level-ups, but each gives a skill point. The count runs high for a few champions.
    if (event.type === 'SKILL_LEVEL_UP' && actor && !event.evolves) {
      const points = ++skillPoints[actor.id - 1]!;
      if (!logsLevels) raise(actor, Math.min(points, actor.level + 1, 18));
    }
    if (event.type !== 'CHAMPION_KILL') continue;
    const victim = playerOf({ players }, event.victim);
    const timer = deathTimer(game.patch, victim.level, event.timestamp);
    const away = (game.now - event.timestamp) / 1000;
    victim.deaths += 1;
    victim.streak = 0;
    victim.diedAt = event.timestamp;
    victim.life = away < timer.atLeast ? 'dead' : away < timer.atMost ? 'unsure' : 'alive';
    victim.backAt = victim.life === 'dead' ? event.timestamp + timer.atLeast * 1000 : null;
    for (const helper of event.assists) playerOf({ players }, helper).assists += 1;
    if (actor) {
      actor.kills += 1;
      actor.streak += 1;
    }
  }
  readFramesUpTo(game.now);
  return players;
}

function baronBuffOf(
  game: GameSoFar,
  baron: TakenMonster | undefined,
  team: PlayerState[],
): TeamState['baronBuff'] {
  const lasts = rulesOf(game.patch).baronBuff;
  if (!baron || lasts === null || game.now >= baron.timestamp + lasts * 1000) return null;
  const holders = team.filter(
    ({ diedAt, level }) =>
      diedAt === null || diedAt + deathTimer(game.patch, level, diedAt).atLeast * 1000 < baron.timestamp,
  ).length;
  return holders > 0 ? { until: baron.timestamp + lasts * 1000, holders } : null;
}

export function stateOf(game: GameSoFar): GameState {
  const rules = rulesOf(game.patch);
  const players = playerStates(game);
  const gold = estimateGold(game);
  const buildings = game.events.filter(isBuilding);
  const monsters = game.events.filter(isMonster);

  const announcedSoul = soulAnnouncement(game)?.side;
  const ruins = fallenStructuresOf(game);
  const fallen = ruins.filter((ruin) => isDown(ruin, game.now));

  const teams = bySide((side): TeamState => {
    const team = players.filter((player) => player.side === side);
    const taken = (kind: string): TakenMonster[] =>
      monsters.filter((m) => m.side === side && m.monster === kind);
    const razed = buildings.filter((building) => building.side === side);
    const inhibitors = razed.filter((building) => building.structure === 'inhibitor').length;
    return {
      tag: game.tags[side],
      kills: team.reduce((sum, player) => sum + player.kills, 0),
      towers: razed.length - inhibitors,
      inhibitors,
      dragons: taken('dragon').length + taken('elder').length,
      elders: taken('elder').length,
      barons: taken('baron').length,
      heralds: taken('herald').length,
      grubs: taken('grub').length,
      gold: gold[side],
      elements: taken('dragon').map((dragon) => dragon.element),
      soul: taken('dragon').length >= (rules.dragonsForSoul ?? Infinity) || announcedSoul === side,
      featsAt: featsWonAt(game, side),
      baronBuff: baronBuffOf(game, taken('baron').at(-1), team),
      elderAt: taken('elder').at(-1)?.timestamp ?? null,
      openLanes: fallen
        .filter(({ site }) => site.owner === side && site.structure === 'inhibitor')
        .map(({ site, backAt }) => ({ lane: site.lane, until: backAt })),
      nexusTurretsBackAt: ruins
        .filter(({ site }) => site.owner === side && site.structure === 'nexus')
        .flatMap(({ backAt }) => backAt ?? []),
      players: team,
    };
  });
  const standing = SITES.filter((site) => !fallen.some((ruin) => ruin.site === site));
  return { ...teams, now: game.now, players, standing };
}

/** Positive when blue is ahead. */
export const goldLead = (state: GameState): number => state.blue.gold - state.red.gold;

export const deadOf = (team: TeamState): PlayerState[] =>
  team.players.filter((player) => player.life === 'dead');

/** Those who are alive or may be. */
export const notDeadOf = (team: TeamState): PlayerState[] =>
  team.players.filter((player) => player.life !== 'dead');

/** The opponent in the same role. */
export const rivalOf = (player: PlayerState, state: GameState): PlayerState | undefined =>
  state.players.find(
    (other) => other.role !== null && other.role === player.role && other.side !== player.side,
  );
