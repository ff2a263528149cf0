/** The small classes of words by which a clause's shape is told. */

type Test = (word?: string) => boolean;

export function among(words: string): Test {
  const set = new Set(words.split(/\s+/));
  return (word = '') => set.has(word);
}

const like =
  (pattern: RegExp): Test =>
  (word = '') =>
    pattern.test(word);

/** A team or a player, which makes a sentence one about this game. */
export const isLive = like(/^@[tp]_/);
export const isChampion = like(/^@c_/);
export const isMark = like(/^@/);
export const isKnownMark = like(/^@(?:[tpcai]_[\d_]*|fact)$/);
export const isKit = like(/^(?:@[ai]_|ult|passive|kit$|abilit|[qwer]$)/);

export const isBe = among('is are');
export const isDefinite = among("the that this these those their his her 's");
export const isIndefinite = among(
  'a an any each every anyone whoever you your teams players champions enemies',
);
export const isPointing = among('this these those here now');
export const isHabit = among('usually often typically generally normally tends tend commonly whenever');
export const isEnabling = like(/^(?:let|allow|help|enabl|forc)/);
export const isPreposition = among(
  'with without in on at around near under against from for by of to into during across inside like through over behind than',
);
export const isAdverb = like(
  /^(?:[a-z]+(?<!^(?:al|ral|re|app|f|supp|multip|bul|dead|friend))ly|also|now|then|still|often|not|just|both|instead|either|therefore|even|very|so|more|most|much|too|quite)$/,
);
export const isPast = like(
  /^(?!shred$|based$)(?:[a-z]+[^e]ed|won|lost|slain|fallen|taken|stolen|caught|struck|spent|dealt|built|broken|thrown|held|made|bought|brought|kept|given)$/,
);

/** What may follow "is" after a champion or an objective: a trait, as against how it stands now. */
export const isTrait =
  among(`a an one among at strong stronger strongest weak weaker weakest good better best great
  excellent poor bad hard harder difficult easy easier tough durable tanky squishy fragile vulnerable immobile mobile slow
  fast short long dangerous deadly effective useful valuable important worth key crucial vital essential designed built
  known reliant dependent suited ideal risky powerful capable melee ranged immune untargetable invulnerable safe safer
  reliable slippery permanent prone less meant able all about limited such susceptible strongly`);

/** Anyone at all, as against someone in this game. */
export const isAnyone =
  among(`enemies targets champions minions waves carries tanks opponents allies units monsters camps
  duels fights teamfights trades skirmishes lanes turrets towers structures objectives anyone squishies marksmen mages foes
  dragons inhibitors teammates players teams items`);

/** What an objective does, as against what befalls it. */
export const isEffect =
  among(`adds opens restores deals heals burns executes drops charges shoots targets attacks
  persists prioritises prioritizes applies stacks speeds buffs removes creates slows shields unlocks raises causes triggers
  sends puts frees limits`);

/** What a description of a kit speaks of, and a report of a play does not. */
export const isMechanic = like(
  /^(?:@[ai]_|ult|passive|kit$|abilit|[qwer]$|enem|target|all(?:y|ies)$|damage|health|mana|energy|armou?r|resist|speed|range|shield|heal|stack|attack|auto|shot|spell|skill|crowd|cc$|mobil|dash|wall|terrain|cooldown|sustain|burst|poke|engage|peel|waveclear|vision|phase|early|late|gradually|melee|form|trap|stealth|invisib|crit|projectile|area|stat|split|scal|combo|bonus|magic|physical|stun|root|knock|slow|snare|charm|taunt|silence|strike|ward|minion|recall|buff|smite|flash|teleport|tool|power|strength|weakness|reload)/,
);
