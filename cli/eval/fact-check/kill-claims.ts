import type { Brief } from '../../../lib/analysis/brief';
import { isKill } from '../../../lib/match/events';
import {
  actorAt,
  asserted,
  PARTY,
  partiesIn,
  partyOf,
  PLAYERS,
  rule,
  type Clause,
  type Party,
} from './clauses';
import { credits, didKill, justDied, SOLO } from './kill-record';
import { meant } from './recency';

const LETHAL = String.raw`(?:solo[- ]?)?kill(?:s|ed|ing)?|sl(?:ays?|aying|ew|ain)|solos|soloed|(?:eras|delet|execut|eliminat|assassinat|obliterat|vapori[sz]|snip)(?:e|es|ed|ing)|(?:melt|dispatch|defeat|destroy|murder|finish|down|slaughter|one-shot)(?:e?s|ed|ing)?|drop(?:s|ped|ping)?`;
const PARTICLE_VERB = String.raw`tak(?:e|es|en|ing)|took|cut(?:s|ting)?|bring(?:s|ing)?|brought|finish\w*|pick\w*|shut(?:s|ting)?|blow\w*|blew|wip\w+|gun\w*|burst\w*|chas\w+|runs?|ran|hunt\w*|chop\w*|sh[o]+t\w*|str[iu]k\w+|mow\w*|puts?|burn\w*|polish\w*|pop\w*`;
const PARTICLE = '(?:down|out|off|up)';
/** Verbs between two enemies that do not say who struck the last blow. */
const HARMLESS =
  /\b(?:is|are|was|has|have|had|and|or|nor|than|of|against|versus|vs|with|from|behind|between|like|as|to|by|for|over|ahead|up on|at|in on|face\w*|lead\w*|trail\w*|match\w*|out\w+|gank\w*|engag\w*|hook\w*|chas\w*|div\w*|dove|catch\w*|caught|find\w*|found|lock\w*|stun\w*|pressur\w*|trad\w*|pok\w*|zon\w*|bull\w*|collaps\w*|jump\w*|pounc\w*|escap\w*|punish\w*|forc\w*|keep\w*|kept|hold\w*|held|meet\w*|met|fight\w*|fought|duel\w*|flank\w*|hit\w*|land\w*|pull\w*|root\w*|knock\w*|trap\w*|corner\w*|bait\w*|spot\w*|target\w*|camp\w*|visit\w*|answer\w*|follow\w*|join\w*|help\w*|cost\w*|giv\w*|gave|leav\w*|left|mak\w*|made|beat\w*|sent|sends?|gets?|got)\b/;
const ADVERB = String.raw`(?:(?:just|then|also|\w+ly|has|have|had|is|was|are|were|gets?|got|been|being|both|all|now) )*`;

/** The nearest party before a verb that is not the victim's own side, else the clause's subject. */
function attackerBefore(index: number, victim: Party, clause: Clause): Party | null {
  const named = partiesIn(clause.text.slice(0, index)).at(-1);
  if (named && (named.side !== victim.side || !clause.subject)) return named;
  return clause.subject && (clause.subject.side !== victim.side || named) ? clause.subject : null;
}

function* activeKills(clause: Clause, brief: Brief): Generator<boolean> {
  const object = String.raw`(?:both )?(${PLAYERS}|him|her)(?!'s)`;
  const pattern = rule`\b(?:(?:${LETHAL}) ${object}(?! the )|(?:${PARTICLE_VERB}) ${PARTICLE} ${object}|(?:${PARTICLE_VERB}) ${object} (?:down|out|off)\b|(?:(?<!^an? \w+ )kills?|shutdowns?|takedowns?|(?:final|finishing|killing|last) (?:blow|hit|shot|touch)) (?:on|onto|against|of) ${object}|(?:tak\w+|took|drag\w*) ${object} (?:down )?with (?:him|her)|(?:g[eo]t\w* the better of|too much for|account\w* for) ${object}|(?:sends?|sent|sending) ${object} (?:packing|home|(?:back )?to the (?:fountain|gr[ae]\w+|shadow))|(?:life out|head|scalp) of ${object}|(?:claim\w*|end\w*|tak\w+|took|life for) (${PLAYERS})'s(?: life|$))`;
  let found = false;
  for (const match of asserted(clause, pattern)) {
    const mark = match.slice(1).find(Boolean)!;
    const named = actorAt(clause, match.index);
    const victim =
      partyOf(mark) ?? clause.earlier.find((party) => party.players.length > 0 && party.side !== named?.side);
    if (!victim || /^(?:finish\w* <\S+ (?:in|with)|(?:pick|put)\w* up)/.test(clause.text.slice(match.index)))
      continue;
    // "Four kills on Draven" names the killer's own champion.
    if (/^kills? on/.test(match[0]) && named?.players[0] === victim.players[0]) continue;
    found = true;
    const shared =
      /\b(?:help\w*|assist\w*|set\w* up)\b/.test(clause.text.slice(0, match.index)) ||
      (/^(?:chas|hunt|run|ran|g[eo]t|too much)/.test(match[0]) && !SOLO.test(clause.text));
    yield didKill(attackerBefore(match.index, victim, clause), victim, clause, brief, !shared);
  }
  if (found) return;

  // Casters never run out of verbs. Any that is not known to be harmless, aimed at an enemy, is a kill.
  for (const match of asserted(clause, rule`(?:^|${PLAYERS} )((?:[a-z-]+ ){1,3})(${PLAYERS})(?!'s)`)) {
    const victim = partyOf(match[2])!;
    const attacker = attackerBefore(match.index + match[0].length - match[2]!.length, victim, clause);
    if (!attacker?.players.length || attacker.side === victim.side) continue;
    const saysKill = /^ for (?:1th blood|(?:the|a|his|her|another) (?:\S+ )?kill)/.test(
      clause.text.slice(match.index + match[0].length),
    );
    const isDeed = /^(?:\w+ly |just |then )?[a-z-]+(?:s|ed)(?: (?:down|out|off|up|apart|through))? $/.test(
      match[1]!,
    );
    if (saysKill || ((isDeed || justDied(victim, brief)) && !HARMLESS.test(match[1]!)))
      yield didKill(attacker, victim, clause, brief);
  }
}

function* passiveKills(clause: Clause, brief: Brief): Generator<boolean> {
  const victim = clause.subject;
  if (!victim?.players.length) return;
  const filler = String.raw`(?:(?:in|at|on|under|near) (?:\S+ ){1,4}?)?`;
  const passive = rule`(?:^(?=\w+(?:ed|en|ain) )|\b(?:is|was|are|were|gets?|got|getting|been|being) )${ADVERB}([a-z-]+)(?: ${PARTICLE}| apart)? ${filler}by (${PARTY})`;
  for (const match of asserted(clause, passive)) {
    const killer = partyOf(match[2])!;
    const lethal = new RegExp(`^(?:${LETHAL}|${PARTICLE_VERB})$`).test(match[1]!);
    if (killer.side !== victim.side && (lethal || !HARMLESS.test(match[1]!)))
      yield didKill(killer, victim, clause, brief);
  }
  const dies = rule`(?:^|> )${ADVERB}(?:di(?:es|ed|e)|f[ae]lls?(?! behind| back| off)|fallen|(?:go(?:es)?|went|gone) down|drop(?:s|ped)(?= to| in)|perish\w*|succumb\w*|(?:is|was|are|were|gets?|got|getting|been|being) ${ADVERB}(?:killed|slain|caught|picked off|taken (?:down|out)|shut down|cut down|deleted|blown up|eliminated|punished|flattened|melted|sent (?:packing|home|(?:back )?to the \w+))|pa(?:ys?|id) (?:the price|with \w+ life)|bites? the dust|los(?:es|t) \w+ life|(?:is|was|becom\w+|became) (?:\S+ ){1,3}?(?:victim|casualty))\b ?(?:1th )?${filler}(?:to (${PARTY}))?`;
  for (const match of asserted(clause, dies)) yield didKill(partyOf(match[1]), victim, clause, brief);
}

/** "X gets the kill", with the victim named elsewhere in the sentence or not at all. */
function* creditedKills(clause: Clause, brief: Brief): Generator<boolean> {
  const pattern = rule`\b(?:gets?|got|getting|claim\w*|secur\w+|tak\w+|took|pick\w* up|collect\w*|grab\w*|land\w*|scor\w+|deliver\w*|deal\w*|bag\w*|find\w*|found|earn\w*|notch\w*) (?:the|a|another|both) (?:solo )?(?:kills?|(?:killing|final|finishing) blow|shutdown|takedown|of them)\b(?! (?:on|of|to) )|\bha(?:s|ve) (?:the game's|the|\S+'s) (?:lone|only|sole) kill|\bkill belongs to (${PARTY})|\bkill (?:going|goes|went) to (${PARTY})`;
  for (const match of asserted(clause, pattern)) {
    const killer = partyOf(match[1] ?? match[2]) ?? actorAt(clause, match.index);
    // A final blow can as well be on the turret or monster that the sentence names.
    if (
      !killer ||
      (/blow/.test(match[0]) &&
        /turret|tower|outer|inner|inhib|baron|nashor|dra(?:gon|ke)|herald|elder/.test(
          clause.sentence.replace(/\w+ pit/, ''),
        ))
    )
      continue;
    const victim = [...clause.earlier, ...partiesIn(clause.sentence)].find(
      (party) => party.side !== killer.side && party.players.length > 0,
    );
    if (victim) yield didKill(killer, victim, clause, brief);
    else yield meant(brief.history.filter(isKill), clause, brief).some((kill) => credits(kill, killer, true));
  }
}

/** To have survived a play, a player must not be among its victims. */
function* survivals(clause: Clause, { play }: Brief): Generator<boolean> {
  const pattern = rule`(${PLAYERS}) ${ADVERB}(?:manag\w+ to )?(?:surviv(?:e|es|ed)|escap(?:e|es|ed)|g[eo]ts? away)\b(?! (?:with|until|long|for|at 1th|the 1th))`;
  const victims = play?.events.filter(isKill).map(({ victim }) => victim) ?? [];
  for (const match of asserted(clause, pattern))
    yield !partyOf(match[1])!.players.some((id) => victims.includes(id));
}

/** Whether each claim about a kill or a death holds. */
export function* killClaims(clause: Clause, brief: Brief): Generator<boolean> {
  for (const claims of [activeKills, passiveKills, creditedKills, survivals]) yield* claims(clause, brief);
}
