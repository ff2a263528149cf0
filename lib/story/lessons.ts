import type { Brief } from '../analysis/brief';
import { playerOf } from '../match/game';
import { traitsOf } from '../match/names/traits';
import type { Lesson } from './kinds/analysis';
import { playersIn } from './length';
import type { Memory } from './memory';
import { partsOf, type Claim } from './statement';

/** From about here, teams fight over what they can see. */
const VISION_MATTERS_FROM = 900_000;

/** What a newcomer should be taught next, best first: the goal, the basics, then the champions on this card. */
export function lessonsDue(brief: Brief, claims: Claim[], memory: Memory): Lesson[] {
  const named = new Set(claims.flatMap(({ fact }) => partsOf(fact)).flatMap(playersIn));
  const champions = [...named].flatMap((player): Lesson[] => {
    const known = traitsOf(playerOf(brief, player).champion, brief.patch);
    return known
      ? [{ kind: 'championLesson', player, class: known.class, trait: known.traits[0] ?? 'none' }]
      : [];
  });
  const basics: Lesson[] = [
    { kind: 'goalLesson', side: 'blue' },
    { kind: 'laneLesson' },
    { kind: 'goldLesson' },
    ...(brief.now >= VISION_MATTERS_FROM ? [{ kind: 'visionLesson' } as const] : []),
  ];
  const due = basics.filter((lesson) => !memory.knows(lesson)).slice(0, 1);
  return [...due, ...champions.filter((lesson) => !memory.knows(lesson))];
}
