import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PUBLIC_DIR } from '../cli/bundle-on-disk';
import { briefOf } from '../lib/analysis/brief';
import { narrate, narrationText } from '../lib/wording/narrate';
import { unpackGame } from '../lib/match/game-file';
import { cutAt } from '../lib/match/cut';
import type { Game } from '../lib/match/game';
import { pairDocuments } from '../lib/match/riot/documents';
import { readRiotGame } from '../lib/match/riot/read-game';

const folder = join(PUBLIC_DIR, 'games');

export const featuredGames = readdirSync(folder).map((name) =>
  unpackGame(JSON.parse(readFileSync(join(folder, name), 'utf8'))),
);

/** FNC v IG, video xZLFVV2qxQQ. */
export const final = featuredGames.find(({ id }) => id === 'TRLH4_1002520047')!;

export const secondsOf = (clock: string) =>
  clock.split(':').reduce((total, part) => total * 60 + Number(part), 0);

export const briefAt = (game: Game, clock: string) => briefOf(cutAt(game, secondsOf(clock)));

export const cardAt = (game: Game, clock: string) => narrationText(narrate(briefAt(game, clock)));

const NAMES = ['Arc', 'Bex', 'Cyr', 'Dov', 'Eun', 'Fyn', 'Gax', 'Hux', 'Ivo', 'Jor'];
const CHAMPIONS = [6, 64, 39, 202, 201, 14, 164, 127, 145, 62];

/** A made-up game, AAA v ZZZ, in Riot's match-v4 layout. */
export function madeUpRiotGame(
  events: { type: string; timestamp: number }[] = [],
  { version = '9.3.1', minutes = 40 } = {},
) {
  const match = {
    gameId: 7,
    platformId: 'TEST1',
    gameVersion: version,
    gameDuration: minutes * 60 + 30,
    gameMode: 'CLASSIC',
    mapId: 11,
    participants: CHAMPIONS.map((championId, seat) => ({
      participantId: seat + 1,
      teamId: seat < 5 ? 100 : 200,
      championId,
      spell1Id: 4,
      spell2Id: seat % 5 === 1 ? 11 : 12,
    })),
    participantIdentities: NAMES.map((name, seat) => ({
      participantId: seat + 1,
      player: { summonerName: `${seat < 5 ? 'AAA' : 'ZZZ'} ${name}` },
    })),
  };
  const frames = Array.from({ length: minutes + 1 }, (_, minute) => ({
    timestamp: minute * 60_000,
    participantFrames: Object.fromEntries(
      NAMES.map((_, seat) => [
        seat + 1,
        {
          participantId: seat + 1,
          totalGold: 500 + minute * 350,
          level: Math.min(18, 1 + Math.floor(minute / 2)),
          minionsKilled: 8 * minute,
          jungleMinionsKilled: 0,
          xp: 400 * minute,
          currentGold: 300,
        },
      ]),
    ),
    events: events.filter(({ timestamp }) => Math.floor(timestamp / 60_000) === minute),
  }));
  return { match, timeline: { frameInterval: 60_000, frames } };
}

export const madeUpGame = (...args: Parameters<typeof madeUpRiotGame>) =>
  readRiotGame(pairDocuments([madeUpRiotGame(...args)]));

const at = (clock: string) => secondsOf(clock) * 1000;

/** Riot events, as a timeline writes them. */
export const riot = {
  item: (clock: string, deed: 'PURCHASED' | 'SOLD' | 'DESTROYED', participantId: number, itemId: number) =>
    riot.event(clock, `ITEM_${deed}`, { participantId, itemId }),
  event: (clock: string, type: string, fields = {}) => ({ type, timestamp: at(clock), ...fields }),
  kill: (
    clock: string,
    killerId: number,
    victimId: number,
    assistingParticipantIds: number[] = [],
    [x, y] = [7400, 7400],
  ) =>
    riot.event(clock, 'CHAMPION_KILL', { killerId, victimId, assistingParticipantIds, position: { x, y } }),
  monster: (clock: string, killerId: number, monsterType: string, monsterSubType?: string) =>
    riot.event(clock, 'ELITE_MONSTER_KILL', {
      killerId,
      monsterType,
      monsterSubType,
      position: monsterType === 'DRAGON' ? { x: 9866, y: 4414 } : { x: 5007, y: 10471 },
    }),
  /** `teamId` lost it. With no `towerType` it is an inhibitor. */
  building: (
    clock: string,
    killerId: number,
    teamId: number,
    laneType: string,
    towerType?: string,
    [x, y] = [8955, 8510],
  ) =>
    riot.event(clock, 'BUILDING_KILL', {
      killerId,
      teamId,
      laneType,
      towerType,
      position: { x, y },
      buildingType: towerType ? 'TOWER_BUILDING' : 'INHIBITOR_BUILDING',
    }),
};
