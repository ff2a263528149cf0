import type { Brief } from '../../../lib/analysis/brief';
import { goldLead, rivalOf, type TeamState } from '../../../lib/analysis/state';
import { opposite } from '../../../lib/match/events';
import { playerOf } from '../../../lib/match/game';
import {
  actorAt,
  asserted,
  isNegated,
  PARTY,
  partiesIn,
  partyOf,
  rule,
  type Clause,
  type Party,
} from './clauses';

type Measure = 'gold' | 'kills' | 'towers' | 'dragons';

const MEASURES: [Measure | null, RegExp][] = [
  [
    null,
    /\b(?:cs|farm\w*|levels?|items?|vision|wards?|tempo|numbers?|m[ae]n|players?|priority|pressure|range|scaling|experience|xp|health|map|momentum|side of|fight|plates?|lanes?|position\w*)\b/,
  ],
  ['gold', /\b(?:gold|rich\w*|poor\w*|econom\w+|money|cash|wallets?|purse|bank|pockets|net worth|\d{3,})\b/],
  ['towers', /\b(?:turrets?|towers?|structures?)\b/],
  ['dragons', /\b(?:dragons?|drakes?)\b/],
  ['kills', /\b(?:kills?|killing|scoreboard|scoreline|score)\b/],
];
const AHEAD = String.raw`lead(?:s|ing)?(?! (?:to|into|the (?:charge|way)|in the))|ahead(?! of (?:the|baron|dragon|that))|in front(?! of)|advantage|edg(?:es?|ing)|out-?(?:kill|earn)\w*|upper hand|richer|richest|on top(?! of)|in (?:\w+ )?control(?! of)|winning|controlling|dominat\w+|more(?= (?:gold|kills|turrets|towers|dragons|drakes|money))|superior|the better of(?= the (?:\w+ )?(?:gold|kills))|(?:fatter|bigger|larger|deeper|healthier|higher|better|greater)(?= (?:\w+ )?(?:wallet|purse|bank|pockets|count|total|tally|economy))|favou?r(?:s|ing)?|to the good|in the driver's seat|clear(?= *$| of| on | in )|(?<=(?:are|is|'re|go|going|now|still|\w+ly|well|way|\d{3}|gold) )up(?= (?:by |about |around |nearly |almost |over |roughly )*\d| in (?:gold|kills|t[ou]|dra|both)| on (?:gold|kills|t[ou][wr]|dra)| *$)`;
const BEHIND = String.raw`behind(?! (?:the|them|it|him|her|<\S+'s|enemy|their))|trail(?:s|ing)?|deficit|catch-up|in arrears|adrift|inferior|poorer|fewer|less(?= gold)|losing(?= (?:on |in |the \w+ (?:race|count)))|(?<=(?:^|are |is |'re |now |still |\d{3} |gold ))down(?= (?:by |about |around |nearly |almost |over |roughly )*\d| in (?:gold|kills|turrets|towers))|(?<=(?:\d{3}|gold) )down`;
const LEAD = rule`\b(?:(${AHEAD})|(${BEHIND}))\b`;
const FORMER =
  /\b(?:was|were|had(?! the better)|led|came in|lost|los(?:e|es|ing) the|threw|erased?|eras\w+|wip\w+|gone|evaporat\w+|vanish\w*|changed|changes)\b/;
/** How far the estimate of a gold lead can be out. */
const GOLD_DOUBT = 350;

/** What is being compared: the measure named nearest to the word for leading. Undefined when none is. */
function measureNear(text: string, at: number, length: number): Measure | null | undefined {
  const gaps = MEASURES.flatMap(([measure, words]) =>
    [...text.matchAll(new RegExp(words, 'g'))].map(({ 0: word, index }) => {
      const gap = index < at ? 1.5 * (at - index - word.length) : index - at - length;
      return { measure, gap };
    }),
  );
  return gaps.filter(({ gap }) => gap < 32).sort((a, b) => a.gap - b.gap)[0]?.measure;
}

function holderOf(match: RegExpExecArray, clause: Clause): Party | null {
  const after = clause.text.slice(match.index + match[0].length);
  const before = clause.text.slice(0, match.index);
  const given = new RegExp(
    `^ (?:(?:back |over |goes |belongs |swings )*(?:to|for) |(?=<\\S+$))(${PARTY})`,
  ).exec(after);
  if (given && /lead|advantage|edge|hand|deficit/.test(match[0])) return partyOf(given[1]);
  if (match[0].startsWith('favo'))
    return partyOf(
      new RegExp(`^ (?:of )?${PARTY}`).exec(after)?.[0] ?? new RegExp(`${PARTY}'s? $`).exec(before)?.[0],
    );
  if (/\btheir (?:\S+ )?$/.test(before) && clause.subject && !/\b(?:cut|trim|narrow|clos)/.test(before))
    return { side: clause.subject.side, players: [] };
  // "FNC cut the lead" and "close the gap on IG's lead" speak of the other side's lead.
  const eatsInto =
    /\b(?:cut\w*|trim\w*|narrow\w*|reduc\w+|eat\w*|clos\w+|chip\w*|claw\w*|dent\w*|overc\w+|offsets?|shrink\w*|against|despite)\b[^<]*$/.test(
      before,
    );
  return eatsInto ? null : actorAt(clause, match.index);
}

function playerLeads(party: Party, sign: number, clause: Clause, brief: Brief): boolean {
  const player = playerOf(brief.state, party.players[0]!);
  const named = partiesIn(clause.text).find(
    (other) => other.side !== party.side && other.players.length === 1,
  );
  const rival = named ? playerOf(brief.state, named.players[0]!) : rivalOf(player, brief.state);
  const everyone = /richest/.test(clause.text)
    ? /in the game/.test(clause.text)
      ? brief.state.players
      : brief.state[party.side].players
    : [];
  return [...(rival ? [rival] : []), ...everyone].every(
    (other) => sign * (player.gold - other.gold) > -GOLD_DOUBT,
  );
}

function teamLeads(
  team: TeamState,
  enemy: TeamState,
  measure: Measure | undefined,
  clause: Clause,
  brief: Brief,
): boolean {
  const inGold =
    team.gold - enemy.gold >
    (/\b(?:commanding|miles|far|huge|massive|big|sizeable|healthy|comfortable|well|way)\b/.test(clause.text)
      ? 1000
      : -GOLD_DOUBT / 2);
  if (measure === 'gold') return inGold;
  const score = /\b(\d+)(?:-| to )(\d+)\b/.exec(clause.text);
  const inPlay =
    brief.play && brief.play.kills[team.players[0]!.side] > brief.play.kills[enemy.players[0]!.side];
  if (measure)
    return (
      team[measure] > enemy[measure] ||
      (measure === 'kills' &&
        Boolean(inPlay) &&
        /fight|so far|exchange|skirmish|trade/.test(clause.sentence) &&
        !/score|overall|count/.test(clause.text))
    );
  if (score)
    return (
      (['kills', 'towers', 'dragons'] as const).some(
        (count) => team[count] > enemy[count] && team[count] === Math.max(Number(score[1]), Number(score[2])),
      ) || Boolean(inPlay)
    );
  const chance = team === brief.state.blue ? brief.winChance : 1 - brief.winChance;
  return (
    inGold || chance > 0.55 || (Boolean(inPlay) && /(?:c[ao]me\w*|com\w+) out|winning/.test(clause.text))
  );
}

/** Whether each claim about who is ahead holds. */
export function* leadClaims(clause: Clause, brief: Brief): Generator<boolean> {
  if (FORMER.test(clause.text)) return;
  // "They can lean on their lead" supposes the leaning but not the lead.
  const ownsLead =
    /(?:their|'s|(?:keep|maintain|protect|preserve|defend|extend|retain) the) (?:\S+ ){0,2}(?:lead|advantage)/.test(
      clause.text,
    ) && !/\b(?:build|grow|regain|take|get|find)/.test(clause.text);
  for (const match of asserted(ownsLead ? { ...clause, unrealFrom: Infinity } : clause, LEAD)) {
    const holder = holderOf(match, clause);
    const measure = measureNear(clause.text, match.index, match[0].length);
    const sign = match[1] ? 1 : -1;
    if (!holder || measure === null) continue;
    if (holder.players.length > 0) {
      if (measure === 'gold') yield playerLeads(holder, sign, clause, brief);
      continue;
    }
    // Alone, these words are as often about something else.
    if (
      !measure &&
      /^(?:favo|superior|inferior|up|down|clear|winning|controlling|dominat|losing|edges)/.test(match[0]) &&
      !/ \d/.test(clause.text)
    )
      continue;
    const leader = sign > 0 ? holder.side : opposite(holder.side);
    yield teamLeads(brief.state[leader], brief.state[opposite(leader)], measure, clause, brief);
  }
  const saysEven =
    /\bgold (?:is |remains |stays )?(?:\w+ ){0,2}(?:even|level|tied|equal)\b|\b(?:even|level|tied) (?:in|on) gold\b/.test(
      clause.text,
    );
  if (saysEven && !isNegated(clause.text) && clause.unrealFrom === Infinity) {
    yield (
      Math.abs(goldLead(brief.state)) < Math.max(1000, 0.02 * (brief.state.blue.gold + brief.state.red.gold))
    );
  }
}
