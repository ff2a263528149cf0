import type { Brief } from '../../analysis/brief';
import { opposite, type Side } from '../../match/events';
import { playerOf } from '../../match/game';

/** What every part of the narrator writes with. */
export interface Voice {
  brief: Brief;
  /** One of several wordings: varied from moment to moment, and the same for the same moment. */
  pick(...options: [string, ...string[]]): string;
  name(playerId: number): string;
  /** For a newcomer, with the team: "IG's Ning". */
  introduce(playerId: number): string;
  /** "Ning's Camille". A newcomer gets the team instead, as champions' names mean nothing yet. */
  onChampion(playerId: number): string;
  tag(side: Side): string;
  enemyTag(side: Side): string;
}

/** A headline without its full stop, and the sentence that says what happened. */
export interface Lead {
  headline: string;
  sentence: string;
}

/** FNV-1a, with a final mix so that neighbouring seconds differ in their low bits. */
function hash(text: string): number {
  let value = 0x811c9dc5;
  for (const character of text) value = Math.imul(value ^ character.charCodeAt(0), 0x01000193);
  return Math.imul(value ^ (value >>> 15), 0x2c1b3c6d) >>> 8;
}

export type Level = 'fan' | 'newcomer';

export function voiceOf(brief: Brief, level: Level = 'fan'): Voice {
  const name = (id: number): string => playerOf(brief, id).name;
  const introduce = (id: number): string =>
    level === 'fan' ? name(id) : `${brief.tags[playerOf(brief, id).side]}'s ${name(id)}`;
  return {
    brief,
    pick: (...options) => options[hash(`${options[0]}${brief.now}${brief.tags.blue}`) % options.length]!,
    name,
    introduce,
    onChampion(id) {
      if (level === 'newcomer') return introduce(id);
      const { champion } = playerOf(brief, id);
      return champion === name(id) ? champion : `${name(id)}'s ${champion}`;
    },
    tag: (side) => brief.tags[side],
    enemyTag: (side) => brief.tags[opposite(side)],
  };
}
