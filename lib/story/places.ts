import { placeOf, type Place as Spot } from '../analysis/places';
import type { Play } from '../analysis/plays';
import { isKill, type Kill } from '../match/events';
import type { Lineup } from '../match/game';
import { rulesOf } from '../match/rules';
import type { Place } from './kinds/phrases';

export function namedPlace(spot: Spot, at: number, { patch }: Lineup): Place {
  const lane = 'lane' in spot ? spot.lane : 'half' in spot ? spot.half : null;
  const owner = 'owner' in spot ? spot.owner : null;
  const place = (area: Place['area']): Place => ({ kind: 'place', area, lane, owner, around: false });
  if (spot.area === 'lane' && owner) return place('laneEnd');
  if (spot.area !== 'pit') return place(spot.area);
  if (spot.half === 'bottom') return place('dragonPit');
  return place(at >= (rulesOf(patch).baronFirst ?? Infinity) * 1000 ? 'baronPit' : 'river');
}

export const placeOfPlay = (play: Play, lineup: Lineup): Place => namedPlace(play.place, play.start, lineup);

export const placeOfKill = (kill: Kill, lineup: Lineup): Place =>
  namedPlace(placeOf(kill), kill.timestamp, lineup);

/** Where named victims fell. A fight has one place, but it is not true of each kill if the fight moved. */
export function placeOfKills(play: Play, lineup: Lineup): Place {
  const places = play.events.filter(isKill).map((kill) => placeOfKill(kill, lineup));
  const isOnePlace = new Set(places.map((place) => JSON.stringify(place))).size === 1;
  return isOnePlace ? places[0]! : { ...placeOfPlay(play, lineup), around: true };
}
