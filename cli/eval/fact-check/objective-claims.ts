import type { Brief } from '../../../lib/analysis/brief';
import { isBuilding, opposite } from '../../../lib/match/events';
import { actorAt, asserted, PARTY, partyOf, rule, TEAM, type Clause, type Party } from './clauses';
import {
  eventsNamed,
  IS_MONSTER,
  MONSTER,
  NOT_THE_THING,
  OBJECTIVE,
  STRUCTURE,
  type Taken,
} from './objective-names';
import { meant } from './recency';

const TAKE = String.raw`tak(?:e|es|ing|en)|took|secur\w+|sl(?:ay\w*|ew|ain)|kill(?:s|ed|ing)?|destroy\w*|claim\w*|grab\w*|gets?|got|getting|pick\w* up|collect\w*|bag\w*|bank\w*|st(?:eal\w*|ole\w*)|snag\w*|snatch\w*|sneak\w*|smit\w+|knock\w*|br(?:ing\w*|ought) down|br(?:eak\w*|oke\w*)|crack\w*|smash\w*|toppl\w+|demolish\w*|finish\w*|shr[e]d\w*|flatten\w*|raz\w+|chop\w*|chew\w*|tear\w*|tore|burn\w* down|add(?:s|ed|ing)?|pocket\w*|nab\w*|earn\w*|won|wins?|captur\w+|convert\w* (?:\S+ ){1,4}?into|turn\w* (?:\S+ ){1,4}?into|(?:follow\w* up|\w+ (?:away|off)|cash\w* in) with|help\w* \w+sel\w+ to|last hit on|owns?|ha(?:ve|s|d)(?! to)`;
const BETWEEN = String.raw`(?: (?:${TEAM}(?= the)|down|out|off|over|open|through|up|the|a|an|another|that|both|all|his|her|their|\d+(?:th)?|one of|early|earlier|free|quick|crucial|key|big|last|\w+ly|(?:${MONSTER}|${STRUCTURE}) and))*`;
const TAKES = new RegExp(String.raw`\b(${TAKE})${BETWEEN} $`);
const LOSES = new RegExp(String.raw`\b(?:los(?:e|es|t|ing)|g[ia]v\w+ (?:up|away)|conced\w+)${BETWEEN} $`);
const FALLS = new RegExp(
  String.raw`^ (?:(?:of the game|(?:a moment|moments) ago|earlier|is|was|has|have|are|were|been|just|now|also|\w+ly) )*(?:f[ae]ll\w*|(?:go\w*|went) down|down(?! to)|gone|crumbl\w+|taken|destroyed|secured|slain|killed|stolen|claimed|broken|knocked \w+|(?:go\w*|went|belong\w*)(?: over)?(?= to <)|(?=to <\S+$))(?: ?(?:by|to|for) (${PARTY}))?`,
);

/** Around an objective's name, these make it a place, a target or something yet to come. */
const UNTAKEN_BEFORE =
  /\b(?:at|near|around|by|towards?|to|onto|into|on|off|under|for|over|from|before|after|since|following|until|behind|past|of|about|against|like|than|next|upcoming|any|every|each|more|is|are|as|or|(?:start|contest|attempt|forc|threat|pressur|sieg|push|defend|hold|protect|guard|sav|div|hit|attack|chip|expos|bait|rush|approach|ward|control|prioriti|trad|leav|ignor|reach|damag|avoid|target|assault|fight|doing|help|mak|cost|let|surrender|ced)\w*)(?: (?:the|a|an|that|their|his|her|own|last|\d+th))* $/;
const UNTAKEN_AFTER =
  /^(?:'s\b| (?:is|are|was|were|has|have|still|spawn\w*|respawn\w*|stand\w*|remain\w*|loom\w*|await\w*|up|left|alive|available|next|soon|due|coming|untouched|intact|open|exposed|in sight|on the|to (?:play|fight|contest|worry|defend|hide))\b)/;

/** With no verb that we know, naming an objective still says that this side has at some point taken one. */
function impliedTaking(match: RegExpExecArray, clause: Clause, brief: Brief): boolean {
  const [whole, ownerMark, their, , name, lane] = match;
  const before = clause.text.slice(0, match.index);
  const after = clause.text.slice(match.index + whole.length);
  const isMonsterName = IS_MONSTER.test(name!);
  const events = eventsNamed(`${name} ${lane ?? ''}`, brief);
  const tookBy = (event: Taken | undefined, party: Party | null): boolean =>
    event !== undefined && (!party || tookIt(event, party));
  const by = (party: Party | null): boolean => events.some((event) => tookBy(event, party));

  const relative = new RegExp(String.raw`^ (?:that )?(${PARTY}|they|s?he) (?:\w+ )?(?:${TAKE})\b`).exec(
    after,
  );
  if (relative) return by(partyOf(relative[1]) ?? clause.subject);
  const deed =
    /\b(?:capture|steal|destruction|kill) of (?:the |an? )?$/.test(before) ||
    /^ (?:steal|secure|capture|kill|take)\b/.test(after);
  if (deed && !/\b(?:for|an?|any) $/.test(before)) return tookBy(events.at(-1), actorAt(clause, match.index));
  const isBygone =
    /\b(?:earlier|early) $|^(?:down|there) goes (?:the |an? )?$/.test(before) ||
    /^ (?:earlier|already \w+(?:ed|en))\b/.test(after);
  const isGeneric =
    /^(?:(?:turret|tower|dragon|drake|inhib|inhibitor)s|mountains?|clouds?|oceans?)$/.test(name!) ||
    (!isMonsterName && (ownerMark ?? their));
  if (!isBygone && (isGeneric || UNTAKEN_BEFORE.test(before) || UNTAKEN_AFTER.test(after))) return true;

  const recipient = partyOf(
    new RegExp(`^(?: in the bag| secured| down| locked in| claimed)? for (${PARTY})`).exec(after)?.[1],
  );
  const party =
    recipient ?? partyOf(ownerMark) ?? (/\w \w|>(?:'s)? /.test(before) ? actorAt(clause, match.index) : null);
  if (/^(?:down|there) goes/.test(before)) return meant(events, clause, brief).length > 0;
  if (!party) return !isBygone || events.length > 0;
  // The wording may as well mean a loss: "FNC bleed another turret".
  return by({ side: party.side, players: [] }) || (!isMonsterName && !recipient && events.length > 0);
}

/** "They have yet to take a turret." */
function* denials(clause: Clause, brief: Brief): Generator<boolean> {
  const pattern = rule`(?:n't|\bnot|\bnever|\byet to) (?:\w+ ){0,2}?(?:${TAKE})(?: \w+){0,4}? (?:an?|any) (${MONSTER}|turret|tower|inhibitor)${NOT_THE_THING}`;
  for (const match of clause.text.matchAll(pattern)) {
    const side = clause.subject?.players.length === 0 ? clause.subject.side : null;
    const isWholeGame = /^(?: all game| yet| so far| this game|$)/.test(
      clause.text.slice(match.index + match[0].length),
    );
    const isPerfect = /(?:ha(?:ve|s)(?: still)? ?|are |is )$/.test(clause.text.slice(0, match.index));
    if (side && isWholeGame && isPerfect && !/\bsince\b/.test(clause.sentence))
      yield !eventsNamed(match[1]!, brief).some((event) => event.side === side);
  }
}

function tookIt(event: Taken, taker: Party): boolean {
  if (event.side !== taker.side) return false;
  // With no last hit recorded, the record cannot deny a player the credit.
  const credited =
    event.player === null ? taker.players : [event.player, ...(isBuilding(event) ? event.assists : [])];
  return taker.players.length === 0 || taker.players.some((id) => credited.includes(id));
}

function* takings(clause: Clause, brief: Brief): Generator<boolean> {
  for (const match of asserted(clause, OBJECTIVE)) {
    const [whole, ownerMark, their, first, name, lane] = match;
    const before = clause.text.slice(0, match.index);
    const after = clause.text.slice(match.index + whole.length);
    const takes = TAKES.exec(before);
    // In "IG killed Caps and took the turret" and "IG took FNC's turret", the taker is the one before the verb.
    const actor = actorAt(clause, takes?.index ?? match.index);
    const falls = FALLS.exec(after);
    const loses = LOSES.test(before);
    const owner = partyOf(ownerMark);
    const isStructure = !IS_MONSTER.test(name!);
    // "They have two turrets left" and "they have Baron in sight" take nothing.
    const isGeneral = /\b(?:helps?|for|to help) $/.test(before.slice(0, takes?.index ?? 0));
    const onlyHas =
      /^ha/.test(takes?.[1] ?? '') &&
      ((isStructure && !first) ||
        /^ (?:in (?:sight|mind|their sights|\d)|on|to (?:think|worry|play|contest|fight|defend|consider|look)|as|coming|spawning|available|up|next)\b(?! (?:show|console|fall))/.test(
          after,
        ));
    const fell =
      falls &&
      match.index + whole.length + falls[0].length <= clause.unrealFrom &&
      !/\b(?:for|from|of|with|at) (?:the )?$/.test(before);
    if (!(takes && !onlyHas && !isGeneral) && !fell && !loses) {
      if (!onlyHas && !isGeneral) yield impliedTaking(match, clause, brief);
      continue;
    }

    let taker =
      fell && !takes
        ? /gone/.test(falls[0])
          ? null
          : partyOf(falls[1])
        : loses
          ? actor && { side: opposite(actor.side), players: [] }
          : actor;
    if (takes && taker && /^(?:ha|own)/.test(takes[1]!)) taker = { side: taker.side, players: [] };
    const lastHit = new RegExp(`^(?: in their \\w+)? (?:through|via|thanks to|courtesy of) (${PARTY})$`).exec(
      after,
    );
    let events = eventsNamed(`${name} ${lane ?? ''}`, brief);
    const isOverallFirst = first && !ownerMark && !their && !/\b(?:his|her) $/.test(before);
    if (isOverallFirst)
      events = events.filter((event) => event === eventsNamed(isStructure ? 'turret' : name!, brief)[0]);
    else events = meant(events, clause, brief);
    // A turret is its owner's to lose, but "IG's first turret" is one they took.
    if (owner && isStructure && !first) events = events.filter((event) => event.side !== owner.side);
    yield events.some((event) =>
      [taker, partyOf(lastHit?.[1])].every((party) => !party || tookIt(event, party)),
    );
  }
}

/** Whether each claim about who took a monster or a structure holds. */
export function* objectiveClaims(clause: Clause, brief: Brief): Generator<boolean> {
  for (const claims of [takings, denials]) yield* claims(clause, brief);
}
