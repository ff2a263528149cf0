import { hasLostEvents } from '../../analysis/doubts';
import { worthOf, type Play } from '../../analysis/plays';
import { gainerOf, isMonster, type MajorEvent, type Side } from '../../match/events';
import { monsterName, spoilsName, structureName } from '../naming';
import { capitalise, counted, ORDINALS, spell } from '../words';
import type { Lead, Voice } from './voice';

/** The best of some objectives, in a word or two. */
export function prizeName(events: MajorEvent[], { brief }: Voice): string {
  const best = events.reduce((a, b) =>
    worthOf(b, brief.soulDragon) >= worthOf(a, brief.soulDragon) ? b : a,
  );
  if (isMonster(best) && !events.some((event) => 'structure' in event && event.structure === 'nexus')) {
    return {
      dragon: best === brief.soulDragon ? 'the soul' : 'dragon',
      elder: 'Elder',
      herald: 'Herald',
      baron: 'Baron',
      grub: 'grubs',
      atakhan: 'Atakhan',
    }[best.monster];
  }
  const count = (structure: string): number =>
    events.filter((event) => 'structure' in event && event.structure === structure).length;
  if (count('nexus') > 0)
    return count('nexus') === 2 ? 'both Nexus turrets' : counted(count('nexus'), 'Nexus turret');
  if (count('inhibitor') > 0) return counted(count('inhibitor'), 'inhibitor');
  const turrets = events.filter((event) => event.type === 'BUILDING_KILL').length;
  return turrets > 1 ? `${spell(turrets)} turrets` : 'a turret';
}

function monsterLead(events: MajorEvent[], side: Side, voice: Voice): Lead | null {
  const { pick, name, brief } = voice;
  const [kill] = events;
  if (!kill || events.length > 1 || !isMonster(kill) || kill.monster === 'grub') return null;
  const team = voice.tag(side);
  const { elements, barons } = brief.state[side];
  const monster = monsterName(kill.monster, kill.element);
  const taken = kill.player
    ? pick(
        `${name(kill.player)} secured ${monster} for ${team}`,
        `${team} ${pick('have taken', 'helped themselves to')} ${monster}`,
      )
    : `${team} took ${monster}`;
  if (kill.monster === 'dragon') {
    if (kill === brief.soulDragon)
      return {
        headline: `Dragon soul for ${team}`,
        sentence: `${team} took ${monster}, their fourth, and with it the soul`,
      };
    const nth = ORDINALS[elements.length];
    if (elements.length > 1 && nth && !hasLostEvents(brief)) {
      return {
        headline: pick(`${team}'s ${nth} dragon`, `Another dragon for ${team}`),
        sentence: kill.player
          ? `${name(kill.player)} secured ${monster}, ${team}'s ${nth} dragon of the game`
          : taken,
      };
    }
  }
  const prize = prizeName(events, voice);
  const again = kill.monster === 'baron' && barons > 1;
  return {
    headline: again
      ? `Another Baron for ${team}`
      : pick(`${capitalise(prize)} to ${team}`, `${team} take ${monster}`),
    sentence: taken,
  };
}

function siegeHeadline(events: MajorEvent[], side: Side, voice: Voice): string {
  const { pick, brief } = voice;
  const team = voice.tag(side);
  const falls = events.flatMap((event) => (event.type === 'BUILDING_KILL' ? [event] : []));
  const has = (structure: string): boolean => falls.some((fall) => fall.structure === structure);
  if (falls.length < events.length)
    return `${team} take ${prizeName(events.filter(isMonster), voice)}${falls.length > 0 ? ' and more' : ''}`;

  if (has('inhibitor')) return pick(`An inhibitor for ${team}`, `${team} break the base open`);
  if (has('base')) return pick(`${team} crack the base`, `${team} are through the gate`);
  if (brief.play?.firstTurret) return pick(`First turret to ${team}`, `${team} take the first turret`);
  if (falls.length > 1) return `${capitalise(prizeName(events, voice))} for ${team}`;
  const [fall] = falls;
  if (fall!.structure === 'inner')
    return pick(`${team} push deeper ${fall!.lane}`, `${capitalise(structureName(fall!))} falls`);
  return pick(`${team} open up ${fall!.lane}`, `${capitalise(structureName(fall!))} falls`);
}

/** Monsters and structures that one side took with no kill. */
export function tellObjectives(events: MajorEvent[], voice: Voice): Lead {
  const { pick, name, brief } = voice;
  const first = events[0]!;
  const side = gainerOf(first);
  const monster = monsterLead(events, side, voice);
  if (monster) return monster;

  const team = voice.tag(side);
  const spoils = spoilsName(events, brief, true);
  const headline = siegeHeadline(events, side, voice);
  if (events.some(isMonster)) return { headline, sentence: `${team} ${pick('collected', 'took')} ${spoils}` };
  const verb = pick('knocked down', 'brought down', 'destroyed');
  const alone =
    first.type === 'BUILDING_KILL' && events.length === 1 && first.player && first.assists.length === 0;
  const deed = `${alone ? name(first.player!) : team} ${verb} ${spoils}`;
  if (events.length > 1 || first.type !== 'BUILDING_KILL') return { headline, sentence: deed };
  if (brief.play?.firstTurret) return { headline, sentence: `${deed}, the first turret of the game` };
  const outersLeft = brief.state.standing.some((site) => site.owner !== side && site.structure === 'outer');
  if (first.structure === 'outer' && !outersLeft)
    return { headline, sentence: `${deed}, the last of their outer ring` };
  const crowd =
    first.assists.length >= 2
      ? ` with ${spell(first.assists.length + Number(first.player !== null))} players on it`
      : '';
  return { headline, sentence: deed + crowd };
}

export const objectivesOf = (play: Play, side: Side): MajorEvent[] =>
  play.events.filter((event) => event.type !== 'CHAMPION_KILL' && event.side === side);
