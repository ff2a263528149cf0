import type { Brief } from '../../analysis/brief';
import { gainerOf, isKill, sideOf, type Kill } from '../../match/events';
import { playerOf } from '../../match/game';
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
import { isRecent, meant } from './recency';

const LETHAL = String.raw`(?:solo[- ]?)?kill(?:s|ed|ing)?|sl(?:ays?|aying|ew|ain)|solos|soloed|(?:eras|delet|execut|eliminat|assassinat|obliterat|vapori[sz]|snip)(?:e|es|ed|ing)|(?:melt|dispatch|defeat|destroy|murder|finish|down|slaughter|one-shot)(?:e?s|ed|ing)?|drop(?:s|ped|ping)?`;
const PARTICLE_VERB = String.raw`tak(?:e|es|en|ing)|took|cut(?:s|ting)?|bring(?:s|ing)?|brought|finish\w*|pick\w*|shut(?:s|ting)?|blow\w*|blew|wip\w+|gun\w*|burst\w*|chas\w+|runs?|ran|hunt\w*|chop\w*|sh[o]+t\w*|str[iu]k\w+|mow\w*|puts?|burn\w*|polish\w*|pop\w*`;
const PARTICLE = '(?:down|out|off|up)';
/** Verbs between two enemies that do not say who struck the last blow. */
const HARMLESS =
  /\b(?:is|are|was|has|have|had|and|or|nor|than|of|against|versus|vs|with|from|behind|between|like|as|to|by|for|over|ahead|up on|at|in on|face\w*|lead\w*|trail\w*|match\w*|out\w+|gank\w*|engag\w*|hook\w*|chas\w*|div\w*|dove|catch\w*|caught|find\w*|found|lock\w*|stun\w*|pressur\w*|trad\w*|pok\w*|zon\w*|bull\w*|collaps\w*|jump\w*|pounc\w*|escap\w*|punish\w*|forc\w*|keep\w*|kept|hold\w*|held|meet\w*|met|fight\w*|fought|duel\w*|flank\w*|hit\w*|land\w*|pull\w*|root\w*|knock\w*|trap\w*|corner\w*|bait\w*|spot\w*|target\w*|camp\w*|visit\w*|answer\w*|follow\w*|join\w*|help\w*|cost\w*|giv\w*|gave|leav\w*|left|mak\w*|made|beat\w*|sent|sends?|gets?|got)\b/;
const SOLO = /\bsolo(?:[- ]?kill|s |ed )|single-handed|on (?:his|her) own|by (?:him|her)self|unassisted/;
const ADVERB = String.raw`(?:(?:just|then|also|\w+ly|has|have|had|is|was|are|were|gets?|got|been|being|both|all|now) )*`;

function credits(kill: Kill, killer: Party, strictly: boolean): boolean {
  if (killer.players.length === 0) return gainerOf(kill) === killer.side;
  const tookPart = (id: number): boolean => kill.player === id || kill.assists.includes(id);
  if (killer.players.length === 1)
    return strictly ? kill.player === killer.players[0] : tookPart(killer.players[0]!);
  return killer.players.some(tookPart);
}

function deathsOf(victim: number, clause: Clause, brief: Brief): Kill[] {
  return meant(
    brief.history.filter(isKill).filter((kill) => kill.victim === victim),
    clause,
    brief,
  );
}

const justDied = ({ players }: Party, brief: Brief): boolean =>
  brief.history.some((event) => isKill(event) && players.includes(event.victim) && isRecent(event, brief));

function didKill(
  killer: Party | null,
  victims: Party | null,
  clause: Clause,
  brief: Brief,
  strictly = true,
): boolean {
  const solo = SOLO.test(clause.text);
  return (victims?.players ?? []).every((victim) =>
    deathsOf(victim, clause, brief).some(
      (kill) => (!killer || credits(kill, killer, strictly)) && (!solo || kill.assists.length === 0),
    ),
  );
}

/** The nearest party before a verb that is not the victim's own side, else the clause's subject. */
function attackerBefore(index: number, victim: Party, clause: Clause): Party | null {
  const named = partiesIn(clause.text.slice(0, index)).at(-1);
  if (named && (named.side !== victim.side || !clause.subject)) return named;
  return clause.subject && (clause.subject.side !== victim.side || named) ? clause.subject : null;
}

function* activeKills(clause: Clause, brief: Brief): Generator<boolean> {
  const object = String.raw`(?:both )?(${PLAYERS}|him|her)(?!'s)`;
  const pattern = rule`\b(?:(?:${LETHAL}) ${object}(?! the )|(?:${PARTICLE_VERB}) ${PARTICLE} ${object}|(?:${PARTICLE_VERB}) ${object} (?:down|out|off)\b|(?:kills?|shutdowns?|takedowns?|(?:final|finishing|killing|last) (?:blow|hit|shot|touch)) (?:on|onto|against|of) ${object}|(?:tak\w+|took|drag\w*) ${object} (?:down )?with (?:him|her)|(?:g[eo]t\w* the better of|too much for|account\w* for) ${object}|(?:claim\w*|end\w*|tak\w+|took|life for) (${PLAYERS})'s(?: life|$))`;
  let found = false;
  for (const match of asserted(clause, pattern)) {
    const mark = match.slice(1).find(Boolean)!;
    const named = actorAt(clause, match.index);
    const victim =
      partyOf(mark) ?? clause.earlier.find((party) => party.players.length > 0 && party.side !== named?.side);
    if (!victim || /^(?:finish\w* <\S+ (?:in|with)|(?:pick|put)\w* up)/.test(clause.text.slice(match.index)))
      continue;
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
  const passive = rule`\b(?:is|was|are|were|gets?|got|getting|been|being) ${ADVERB}([a-z-]+)(?: ${PARTICLE}| apart)? ${filler}by (${PARTY})`;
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
  const pattern = rule`\b(?:gets?|got|getting|claim\w*|secur\w+|tak\w+|took|pick\w* up|collect\w*|grab\w*|land\w*|scor\w+|deliver\w*|deal\w*|bag\w*|find\w*|found|earn\w*|notch\w*) (?:the|a|another|both) (?:solo )?(?:kills?|(?:killing|final|finishing) blow|shutdown|takedown|of them)\b(?! (?:on|of|to) (?:the |<))|\bkill (?:going|goes|went) to (${PARTY})`;
  for (const match of asserted(clause, pattern)) {
    const killer = partyOf(match[1]) ?? actorAt(clause, match.index);
    if (!killer) continue;
    const victim = [...clause.earlier, ...partiesIn(clause.sentence)].find(
      (party) => party.side !== killer.side && party.players.length > 0,
    );
    if (victim) yield didKill(killer, victim, clause, brief);
    else yield meant(brief.history.filter(isKill), clause, brief).some((kill) => credits(kill, killer, true));
  }
}

function* firstBlood(clause: Clause, brief: Brief): Generator<boolean> {
  const first = brief.history.filter(isKill).find((kill) => kill.player !== null);
  for (const match of asserted(
    clause,
    rule`\b1th blood(?: (?:(?:goes |went |going )?(?:over )?(?:to|for)|goes|went) (${PARTY})| (?:on|onto|against) (${PLAYERS}))?`,
  )) {
    const before = clause.text.slice(0, match.index);
    const draws =
      /\b(?:dr[ae]w\w*|tak\w+|took|gets?|got|claim\w*|secur\w+|pick\w* up|grab\w*|scor\w+|has|have|> for|with) (?:the )?$/.test(
        before,
      );
    const givesUp = /\b(?:giv\w+|gave|conced\w+|surrender\w*|hand\w* over) (?:up |away )?$/.test(before);
    if (!draws && !givesUp && !match[1] && !match[2]) continue;
    const killer = partyOf(match[1]) ?? (draws ? clause.subject : null);
    const victim = partyOf(match[2]) ?? (givesUp ? clause.subject : null);
    const hit = (party: Party, id: number): boolean =>
      party.players.length > 0 ? party.players.includes(id) : party.side === sideOf(id);
    yield (
      first !== undefined &&
      (!killer || credits(first, killer, true)) &&
      (!victim || hit(victim, first.victim))
    );
  }
}

function* firstToFall(clause: Clause, brief: Brief): Generator<boolean> {
  if (
    !clause.subject?.players.length ||
    !/\b(?:game's 1th (?:casualty|victim|death)|1th (?:casualty|victim) of the game)/.test(clause.text)
  )
    return;
  yield clause.subject.players.includes(brief.history.find(isKill)?.victim ?? 0);
}

const MULTIKILLS = ['double', 'triple', 'quadra', 'penta'];

function* multikills(clause: Clause, brief: Brief): Generator<boolean> {
  for (const match of asserted(
    clause,
    rule`\b(?:(double|triple)[- ]kill|(quadra|penta)(?: ?kill)?)(?: (?:for|from|to|by) (${PARTY}))?`,
  )) {
    const killer = partyOf(match[3]) ?? actorAt(clause, match.index);
    const kills = brief.history.filter(isKill).filter((kill) => !killer || credits(kill, killer, true));
    const run = (last: Kill): number =>
      kills.filter(
        (kill) =>
          kill.player === last.player &&
          kill.timestamp <= last.timestamp &&
          last.timestamp - kill.timestamp < 60_000,
      ).length;
    yield meant(kills, clause, brief).some(
      (kill) => run(kill) >= 2 + MULTIKILLS.indexOf(match[1] ?? match[2]!),
    );
  }
}

function* whoIsAlive(clause: Clause, brief: Brief): Generator<boolean> {
  for (const match of asserted(
    clause,
    rule`(${PLAYERS}) (?:is |are |still |now |both )*(?:dead(?! even)|down(?= *$| for))`,
  )) {
    yield partyOf(match[1])!.players.every((id) =>
      deathsOf(id, clause, brief).some((kill) => isRecent(kill, brief)),
    );
  }
  const lastStanding = rule`\bonly (${PLAYERS}) (?:is |are )?(?:still )?(?:left|alive|standing|remains?|surviv\w+)|(${PLAYERS}) is the (?:only|lone|last|sole) (?:\S+ )?(?:left|alive|standing|survivor)`;
  for (const match of asserted(clause, lastStanding)) {
    const { side, players } = partyOf(match[1] ?? match[2])!;
    const fell = (id: number): boolean =>
      playerOf(brief.state, id).life !== 'alive' ||
      (brief.play?.events.some((e) => isKill(e) && e.victim === id) ?? false);
    yield brief.state[side].players.every(({ id, life }) =>
      players.includes(id) ? life !== 'dead' : fell(id),
    );
  }
  if (
    clause.subject &&
    clause.unrealFrom > 0 &&
    /(?:n't|not|never|yet to) (?:yet )?(?:died|die\b|been killed)/.test(clause.text) &&
    !/since|in |for /.test(clause.sentence)
  ) {
    yield clause.subject.players.every((id) => playerOf(brief.state, id).deaths === 0);
  }
}

function* aces(clause: Clause, brief: Brief): Generator<boolean> {
  for (const match of asserted(
    clause,
    rule`\b(?:an?|the|clean) ace(?: (?:for|to) (${PARTY}))?|> ace[sd]? <|\bwip\w+ out all 5`,
  )) {
    const side = (partyOf(match[1]) ?? (/^(?:>|wip)/.test(match[0]) ? clause.subject : null))?.side;
    const kills = brief.history.filter(isKill);
    const isAce = (last: Kill): boolean =>
      new Set(
        kills
          .filter(
            (k) =>
              gainerOf(k) === gainerOf(last) &&
              k.timestamp <= last.timestamp &&
              last.timestamp - k.timestamp < 120_000,
          )
          .map((k) => k.victim),
      ).size === 5;
    yield kills.some((kill) => (!side || gainerOf(kill) === side) && isAce(kill));
  }
}

/** Whether each claim about a kill or a death holds. */
export function* killClaims(clause: Clause, brief: Brief): Generator<boolean> {
  for (const claims of [
    activeKills,
    passiveKills,
    creditedKills,
    firstBlood,
    firstToFall,
    multikills,
    whoIsAlive,
    aces,
  ])
    yield* claims(clause, brief);
}
