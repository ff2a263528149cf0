// Riot's files as they are, read with none of the product's code, so that a fault in that cannot hide itself.
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';

export interface RawHit {
  participantId: number;
  type: string;
  name: string;
  spellName: string;
  spellSlot: number;
  physicalDamage: number;
  magicDamage: number;
  trueDamage: number;
}

export interface RawEvent {
  type: string;
  timestamp: number;
  killerId?: number;
  victimId?: number;
  participantId?: number;
  assistingParticipantIds?: number[];
  teamId?: number;
  itemId?: number;
  position?: { x: number; y: number };
  monsterType?: string;
  monsterSubType?: string;
  buildingType?: string;
  towerType?: string;
  laneType?: string;
  victimDamageReceived?: RawHit[];
}

export interface RawPlayer {
  participantId: number;
  totalGold: number;
  currentGold: number;
  level: number;
  minionsKilled: number;
  jungleMinionsKilled: number;
  position?: { x: number; y: number };
}

export interface RawGame {
  events: RawEvent[];
  frames: { timestamp: number; players: RawPlayer[] }[];
  /** In participant order. */
  spells: number[][];
}

interface Document {
  info?: Document;
  match?: Document;
  timeline?: Document;
  frames?: { timestamp: number; events?: RawEvent[]; participantFrames: Record<string, RawPlayer> }[];
  participants?: Record<string, number>[];
}

export function readRawGame(files: string[]): RawGame {
  const documents = files
    .map((file): Document => JSON.parse(gunzipSync(readFileSync(file)).toString()))
    .flatMap((document) => [document, document.match, document.timeline])
    .flatMap((document) => document?.info ?? document ?? []);
  const frames = documents.find((document) => document.frames)!.frames!;
  const seats = documents.find(({ participants }) => participants?.[0]?.championId)!.participants!;
  return {
    events: frames.flatMap(({ events }) => events ?? []).sort((a, b) => a.timestamp - b.timestamp),
    frames: frames.map(({ timestamp, participantFrames }) => ({
      timestamp,
      players: Object.entries(participantFrames)
        .map(([key, player]) => ({ ...player, participantId: player.participantId ?? Number(key) }))
        .sort((a, b) => a.participantId - b.participantId),
    })),
    spells: seats
      .toSorted((a, b) => a.participantId! - b.participantId!)
      .map((seat) => [seat.summoner1Id ?? seat.spell1Id!, seat.summoner2Id ?? seat.spell2Id!]),
  };
}
