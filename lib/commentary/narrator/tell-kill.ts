import { placeOf } from '../../analysis/places';
import { gankerIn, type Play } from '../../analysis/plays';
import { gainerOf, isKill, type Kill } from '../../match/events';
import { placeName } from '../naming';
import { listOf, spell } from '../words';
import type { Lead, Voice } from './voice';

export const placeOfPlay = (play: Play, { brief }: Voice): string => placeName(play.place, play.start, brief);

export const placeOfKill = (kill: Kill, { brief }: Voice): string =>
  placeName(placeOf(kill), kill.timestamp, brief);

/** Where named victims fell. A fight has one place, but it is not true of each kill if the fight moved. */
export function placeOfKills(play: Play, voice: Voice): string {
  const places = play.events.filter(isKill).map((kill) => placeOfKill(kill, voice));
  return new Set(places).size === 1 ? places[0]! : placeOfPlay(play, voice).replace(/^\w+/, 'around');
}

function helpers(kill: Kill, voice: Voice): string {
  if (kill.assists.length === 4) return 'the whole team in on it';
  if (kill.assists.length === 3) return 'three teammates in on it';
  return `help from ${listOf(kill.assists.map(voice.name))}`;
}

/** One kill, as a clause. */
export function killClause(kill: Kill, play: Play, voice: Voice): string {
  const { name, pick, onChampion, brief } = voice;
  const victim = name(kill.victim);
  const team = voice.tag(gainerOf(kill));
  const dive = brief.play?.dives.includes(kill) && play.place.area === 'lane';
  const place =
    dive && 'lane' in play.place
      ? `under the turret in the ${play.place.lane} lane`
      : placeOfPlay(play, voice);
  if (!kill.player) return `${victim} died ${place} with no killer credited`;

  const killer = voice.introduce(kill.player);
  const ganker = gankerIn(kill, brief);
  if (ganker && play.place.area === 'lane') {
    const { lane } = play.place;
    const finish = dive ? ' under the turret' : '';
    if (ganker === kill.player) {
      return pick(
        `${onChampion(ganker)} ganked the ${lane} lane and killed ${victim}${finish}, with ${helpers(kill, voice)}`,
        `${killer} came out of the jungle to gank the ${lane} lane and took down ${onChampion(kill.victim)}${finish}`,
      );
    }
    return pick(
      `${name(ganker)} ganked the ${lane} lane, and ${killer} got the kill on ${victim}${finish}`,
      `A gank from ${onChampion(ganker)} let ${killer} finish off ${victim} ${place}`,
    );
  }
  if (kill.assists.length === 0) {
    return pick(
      `${onChampion(kill.player)} solo-killed ${victim} ${place}`,
      `${killer} took down ${onChampion(kill.victim)} single-handed ${place}`,
    );
  }
  return pick(
    `${killer} killed ${victim} ${place}, with ${helpers(kill, voice)}`,
    `${team} caught ${onChampion(kill.victim)} ${place}, with the kill going to ${killer}`,
    kill.assists.length <= 2
      ? `${listOf([kill.player, ...kill.assists].map(name))} combined to bring down ${victim} ${place}`
      : `${team} sent ${spell(kill.assists.length + 1)} players at ${victim} ${place}, and ${killer} got the kill`,
  );
}

function killHeadline(kill: Kill, play: Play, voice: Voice): string {
  const { name, pick, brief } = voice;
  const team = voice.tag(gainerOf(kill));
  const victim = name(kill.victim);
  const ganker = gankerIn(kill, brief);
  if (!kill.player) return `${victim} goes down`;
  if (brief.play?.firstBlood === kill)
    return pick(`First blood to ${team}`, `${name(kill.player)} draws first blood`);
  if (brief.play?.shutdown) return pick(`${victim} is shut down`, `${team} shut down ${victim}`);

  if (ganker && play.place.area === 'lane') {
    return pick(`${name(ganker)} ganks ${play.place.lane}`, `${name(ganker)}'s gank pays off`);
  }
  if (kill.assists.length === 0)
    return pick(`Solo kill for ${name(kill.player)}`, `${name(kill.player)} does it alone`);
  if (brief.play?.dives.includes(kill)) return `${team} dive ${victim}`;
  return pick(`${victim} is caught`, `${team} pick off ${victim}`, `A pick for ${team}`);
}

export const tellKill = (kill: Kill, play: Play, voice: Voice): Lead => ({
  headline: killHeadline(kill, play, voice),
  sentence: killClause(kill, play, voice),
});
