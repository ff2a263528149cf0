import type { Part } from './statement';

/** Terms that a newcomer needs, most needed first, each with the words that its gloss takes in English. */
// prettier-ignore
export const TERMS = {
  nexus: 11, nexusTurret: 5, baronBuff: 6, elderBuff: 5, baron: 5, elder: 6, soul: 7, feats: 5, quest: 10,
  superMinions: 4, inhibitor: 7, herald: 6, grub: 6, atakhan: 7, gank: 2, dragon: 7, levelSix: 7, majorItem: 6,
  bounty: 5, wards: 5, vision: 6, jungler: 6, farming: 5, plate: 6, turret: 6, jungle: 5, gold: 4,
};

export type Term = keyof typeof TERMS;

/** Of two terms this close, a card explains one. */
export const TOPICS: Partial<Record<Term, Term>> = {
  nexusTurret: 'nexus',
  baronBuff: 'baron',
  elderBuff: 'elder',
  jungler: 'jungle',
};

const MENTIONED_BY: Partial<Record<Term, Part['kind'][]>> = {
  nexus: ['nexusUndefended', 'nexusExposed'],
  nexusTurret: ['nexusTurrets', 'nexusGuard', 'nexusTurretBack'],
  baronBuff: ['baronBuff', 'hadBaronBuff'],
  elderBuff: ['elderBuff'],
  wards: ['wardsCleared'],
  soul: ['soulTaken', 'soulHeld', 'soulPoint', 'butSoul'],
  feats: ['featsWon'],
  quest: ['questDone', 'questsDone'],
  superMinions: ['lanesOpen', 'allLanesOpen'],
  inhibitor: ['inhibitors', 'inhibitorBehind'],
  herald: ['heraldInHand'],
  grub: ['grubs'],
  gank: ['gankKill', 'gankAssist'],
  levelSix: ['levelSix'],
  majorItem: ['itemCompleted'],
  bounty: ['bounty'],
  vision: ['spawnVision'],
  jungler: ['junglers'],
  farming: ['farmLead'],
  plate: ['platesTaken'],
  turret: ['turrets', 'turretCount', 'turretsTied', 'andTurrets'],
  gold: ['goldLead', 'leadKept', 'leadMoved', 'leadHeld', 'leadTaken', 'goldLevel', 'goldStaysLevel'],
};

/** The terms that a part brings up by itself, whatever its phrasing. */
export function termsOf(part: Part): Term[] {
  if (part.kind === 'monster') return [part.soul ? 'soul' : part.monster];
  if (part.kind === 'structure') return [part.structure === 'inhibitor' ? 'inhibitor' : 'turret'];
  if (part.kind === 'place')
    return part.area === 'jungle' ? ['jungle'] : part.area === 'underTurret' ? ['turret'] : [];
  if (part.kind === 'cleanFight') return part.isGank ? ['gank'] : [];
  return (Object.keys(MENTIONED_BY) as Term[]).filter((term) => MENTIONED_BY[term]!.includes(part.kind));
}
