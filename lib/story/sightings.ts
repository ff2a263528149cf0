import type { Brief } from '../analysis/brief';
import type { Sighting } from '../analysis/whereabouts';
import { playerOf } from '../match/game';
import { TELEPORT } from '../match/names/loadout';
import { roughGold } from './amounts';
import type { Straggler } from './kinds/phrases';
import type { Sentence } from './kinds/sentences';
import { namedPlace } from './places';
import { namedMonster } from './spoils';

function sentenceOf(sighting: Sighting, at: number, brief: Brief): Sentence {
  switch (sighting.kind) {
    case 'in-pit':
    case 'set-up':
      return {
        ...sighting,
        kind: sighting.kind === 'in-pit' ? 'inPit' : 'setUp',
        at,
        monster: namedMonster(sighting.monster),
      };
    case 'face-off': {
      const { counts, monster, place, apart } = sighting;
      const straggler: Straggler | null = apart && {
        kind: 'straggler',
        player: apart.player,
        place: { ...namedPlace(apart.place, at, brief), area: 'lane' },
        hasTeleport: playerOf(brief, apart.player).spells?.includes(TELEPORT) ?? false,
      };
      return {
        kind: 'faceOff',
        side: 'blue',
        at,
        ...counts,
        isEven: counts.blue === counts.red,
        monster: monster && namedMonster(monster),
        place: namedPlace(place, at, brief),
        apart: straggler,
      };
    }
    case 'lurking':
      return { kind: 'lurking', at, player: sighting.player, rival: sighting.near };
    case 'rich':
      return { kind: 'unspent', at, player: sighting.player, gold: roughGold(sighting.gold) };
    default:
      return { ...sighting, at, place: namedPlace(sighting.place, at, brief) };
  }
}

/** Who is where, most telling first. */
export const sightingsOf = (brief: Brief): Sentence[] =>
  brief.whereabouts?.sightings.map((sighting) => sentenceOf(sighting, brief.whereabouts!.at, brief)) ?? [];
