import { isKill, isMonster, SIDES } from '../../match/events';
import type { Grounds, TeamGrounds } from '../grounds';
import { idsOf, overlap, sideOfMark, teamMark } from './marks';

/** Stands where a fact was that the record bears out. */
export const FACT = '@fact';

const CLEAR_LEAD = 1000;
const WHO = String.raw`(@[tpc]_\w*)`;
const TEAM = String.raw`(@t_\w*)`;
const PERSON = String.raw`(@[pc]_\w*)`;
const OPENS = String.raw`(?<=^|, |\b(?:and|but|so|because|since|as|while|with) )`;
const CLOSES = String.raw`(?= (?:[,.]|and|but|so|because|which|while)(?: |$))`;
const BUFF = String.raw`(?:baron (?:buff|empowered)|empowered minions|elder (?:dragon )?buff|(?:(?:dragon|infernal|ocean|mountain|cloud|hextech|chemtech) )?soul|super minions?)`;
const HELD = String.raw`(?:the |an? )?(@[ia]_\w*|${BUFF}|baron(?! pit| fight)|elder|(?:[a-z]+ )?(?:dragon|drake|herald)s?(?! pit| fight))`;

function leads(mark: string, { goldLead }: Grounds, isAhead = true): boolean {
  const side = sideOfMark(mark);
  return !!side && (goldLead ?? 0) * ((side === 'blue') === isAhead ? 1 : -1) >= CLEAR_LEAD;
}

const deadAmong = (mark: string, { players }: Grounds): number =>
  players.filter(({ id, life }) => life === 'dead' && idsOf(mark).includes(id)).length;

const HELD_AS: [RegExp, TeamGrounds['holds'][number]][] = [
  [/super/, 'super minions'],
  [/soul/, 'the dragon soul'],
  [/elder/, 'Elder buff'],
  [/herald/, 'the Herald'],
  [/baron|empowered/, 'Baron buff'],
];

function holds(mark: string, thing: string, { teams }: Grounds): boolean {
  if (thing.startsWith('@')) return overlap(mark, thing);
  const side = sideOfMark(mark);
  if (!side) return false;
  const held = HELD_AS.find(([words]) => words.test(thing))?.[1];
  if (held) return teams[side].holds.includes(held);
  return teams[side].dragons.some((element) => new RegExp(`^(?:${element} )?dra`, 'i').test(thing));
}

type Claim = [shape: string, isTrue: (grounds: Grounds, ...parts: string[]) => boolean, rest?: string];

/** The few facts that a take leans on. Most must be a whole clause, so that nothing unchecked hangs on them. */
const CLAIMS: Claim[] = [
  [
    `${OPENS}${TEAM} (?:leads?|(?:is |are )?(?:well |far )?ahead|ha(?:s|ve) (?:a|the) (?:gold )?lead)(?: (?:in|on) gold)?${CLOSES}`,
    (grounds, team) => leads(team!, grounds),
  ],
  [
    `${OPENS}${TEAM} (?:trails?|(?:is |are )?(?:well |far )?behind)(?: (?:in|on) gold)?${CLOSES}`,
    (grounds, team) => leads(team!, grounds, false),
  ],
  [
    `${TEAM} 's (?:gold )?(?:lead|advantage)(?! (?:in|of|is))`,
    (grounds, team) => leads(team!, grounds),
    "$1 's gold",
  ],
  [
    `${TEAM} 's (?:gold )?deficit(?! (?:in|of|is))`,
    (grounds, team) => leads(team!, grounds, false),
    "$1 's gold",
  ],
  [`${OPENS}${PERSON} (?:is )?(?:dead|down)${CLOSES}`, (grounds, who) => deadAmong(who!, grounds) > 0],
  [`(?<=(?:before|until) )${WHO} respawns?${CLOSES}`, (grounds, who) => deadAmong(who!, grounds) > 0],
  [
    `${OPENS}${WHO} (?:ha(?:s|ve)|holds?|holding) ${HELD}${CLOSES}`,
    (grounds, who, thing) => holds(who!, thing!, grounds),
  ],
  [
    `${OPENS}${WHO} (?:takes?|took|secure[sd]?) (?:the )?(baron|dragon|herald)${CLOSES}`,
    ({ play }, who, monster) =>
      play
        .filter(isMonster)
        .some((taken) => taken.monster === monster && idsOf(who!).includes(taken.player ?? -1)),
  ],
  [
    `${OPENS}${WHO} kill(?:s|ed)? ${PERSON}${CLOSES}`,
    ({ play }, who, victim) =>
      play
        .filter(isKill)
        .some((kill) => idsOf(who!).includes(kill.player ?? -1) && idsOf(victim!).includes(kill.victim)),
  ],
];

/** Ways to say, in passing, that someone has a buff, an item or an ability. */
const HOLDINGS = [
  `(?<who>@[tpc]_\\w*) 's (?:[a-z]+ )?${HELD}`,
  `(?<who>@[tpc]_\\w*) (?:[a-z]+ )?(?:ha(?:s|ve)|hold|own|carr|wear|use|cast|activate|pop)\\w* ${HELD}`,
  `(?<who>@[tp]_\\w*) (?:(?:[a-z]+|@[tpc]\\w*|'s) )*?(?:with|using) ${HELD}`,
  `(?<who>@c_\\w*) with ${HELD}`,
  `(?:with|thanks to|holding|using) ${HELD}(?: [a-z]+)* , (?<who>@[tpc]_\\w*)`,
  `(?<!(?:taking|securing|a|buying|building) )${HELD} (?:[a-z]+ )?(?:on|lets?|gives?|allows?|helps?|means?|enables?|makes?) (?<who>@[tp]_\\w*)`,
].map((shape) => new RegExp(shape, 'g'));

const FACING = new RegExp(
  String.raw`(@[tp]_\w*) (?:[a-z]+ )*?(?:against|wait out|outlast|clear|survive|stall|stall out|hold off|weather) (?:the )?(${BUFF})`,
  'g',
);
const BREACH =
  /(@t_\w*) 's (?:open|exposed|broken|destroyed) (?:[a-z]+ )?(?:inhibitor|base|lane|turret|tower)/g;

const rivalOf = (mark: string): string => (sideOfMark(mark) === 'blue' ? '@p_6_' : '@p_1_');

const SUPPOSED = /\b(?:if|unless|whether)\b[^,]*$|\b(?:would|could) [^,]*$/;

function hasFalseHolding(text: string, grounds: Grounds): boolean {
  const isFalse = (match: RegExpExecArray): boolean => {
    const { who } = match.groups!;
    const thing = match.slice(1).find((part) => part !== who)!;
    // An ally may well fight "with" another's ability, or be helped by it.
    if (who === '@c_0_' && thing.startsWith('@a')) return false;
    if (thing.startsWith('@a') && !/'s|use|cast|has/.test(match[0]))
      return sideOfMark(who!) !== sideOfMark(thing);
    const isSupposed = !thing.startsWith('@a') && SUPPOSED.test(text.slice(0, match.index) + match[0]);
    return !isSupposed && !holds(who!, thing, grounds);
  };
  if (HOLDINGS.some((shape) => [...text.matchAll(shape)].some(isFalse))) return true;
  if ([...text.matchAll(FACING)].some(([, who, thing]) => !holds(rivalOf(who!), thing!, grounds)))
    return true;
  if ([...text.matchAll(BREACH)].some(([, who]) => !holds(rivalOf(who!), 'super minions', grounds)))
    return true;
  if (!/@[tp]_/.test(text)) return false;
  // Beside a team or a player, a buff or an item is taken to be on the map, unless it is yet to be got.
  return [...text.matchAll(new RegExp(String.raw`@i_\w*|\b${BUFF}`, 'g'))].some(({ 0: thing, index }) => {
    const before = text.slice(0, index);
    if (
      SUPPOSED.test(before) ||
      /\b(?:buy|build|consider|rush|need|want|for|towards?|get|earn|claim|take|secure|deny)\w* (?:the |an? )?$/.test(
        before,
      )
    )
      return false;
    return !SIDES.some((side) => holds(teamMark(side), thing, grounds));
  });
}

/** "FNC's Ning", "Rookie's Azir", "Caps on Camille", "Camille for FNC". */
export const hasFalsePairing = (text: string): boolean =>
  [
    ...text.matchAll(
      /(@[tp]_\w*) (?:'s (?:jungler |support |[a-z]+ laner )?|, (?=@c\w* ,))?(@[pc]_\w*)|(@p_\w*) (?:(?:[a-z]+ ){0,2}as|on) (@c_\w*)|(?<=^|, )(@c_\w*) (?:[a-z]+ ){1,3}for (@t_\w*)(?! to)/g,
    ),
  ].some((match) => {
    const [one, other] = match.slice(1).filter(Boolean);
    return !overlap(one!, other!);
  }) ||
  (text.includes('@c_0_') && /@[tp]_/.test(text));

/** The sentence with each supported fact struck out, or null if the record does not bear one out. */
export function withoutFacts(text: string, grounds: Grounds): string | null {
  if (hasFalseHolding(text, grounds)) return null;
  let rest = text;
  for (const [shape, isTrue, plain = FACT] of CLAIMS) {
    const pattern = new RegExp(shape, 'g');
    if ([...rest.matchAll(pattern)].some(([, ...parts]) => !isTrue(grounds, ...parts))) return null;
    rest = rest.replace(pattern, plain);
  }
  return rest;
}
