import type { Engine } from '../engines/engine';
import type { Game, Lineup } from '../match/game';
import type { ClockReading } from '../screen/reading';
import type { ScoreboardReading } from '../screen/scoreboard';
import type { NamesOf } from '../sources/named-game';
import type { VideoLinks } from '../sources/placement';
import type { GameSources } from '../sources/source';
import type { Card } from '../storage/card';
import type { AboutGame } from '../storage/games';
import type { Settings } from '../storage/settings';
import type { SyncMap } from '../sync/sync-map';
import type { Language } from '../wording/language';
import type { ClockStrip, PlayerView } from '../youtube/protocol';

type Change<Value> = (stored: Value) => Value;

/** Writes are changes to what is stored at that moment, so that two windows cannot erase each other's. */
export interface Storage {
  readLinks(videoId: string): Promise<VideoLinks>;
  changeLinks(videoId: string, change: Change<VideoLinks>): Promise<void>;
  readSync(videoId: string): Promise<SyncMap>;
  changeSync(videoId: string, change: Change<SyncMap>): Promise<void>;
  readHistory(videoId: string): Promise<Card[]>;
  changeHistory(video: { videoId: string; title: string }, change: Change<Card[]>): Promise<void>;
  writeGame(game: Game, about: AboutGame): Promise<void>;
}

/** All that a viewing needs of the world. */
export interface Ports {
  look(tabId: number, wanted: { frame: boolean; strip: boolean }): Promise<PlayerView>;
  seek(tabId: number, videoId: string, time: number): Promise<boolean>;
  /** Each is null when its reader fails. */
  readClock(strip: ClockStrip): Promise<ClockReading | null>;
  readScoreboard(strip: ClockStrip): Promise<ScoreboardReading | null>;
  /** A smaller copy of a frame, to store. */
  shrink(frame: string): Promise<string>;
  /** A copy of a frame for a model, without the names of its teams. */
  coverNames(frame: string): Promise<string>;
  storage: Storage;
  /** Sources on this computer, and those that are asked over the network. */
  local: GameSources;
  remote: GameSources;
  namesOf: NamesOf;
  settings(): Promise<Settings>;
  /** The language that the facts are shown in. */
  language(): Language;
  /** What a game's champions, abilities and items are called in a language, by English name. */
  localNames(lineup: Lineup, language: string): Promise<Record<string, string>>;
  loadEngine(settings: Settings): Promise<Engine>;
  wait(milliseconds: number): Promise<void>;
  /** Resolves once what is more pressing has been drawn. */
  whenIdle(): Promise<void>;
  /** Takes an error that nobody expected. */
  report(error: unknown): void;
}
