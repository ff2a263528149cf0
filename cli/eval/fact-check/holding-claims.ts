import type { Brief } from '../../../lib/analysis/brief';
import { SIDES } from '../../../lib/match/events';
import { playerOf } from '../../../lib/match/game';
import { itemAt } from '../../../lib/match/names/items';
import { actorAt, asserted, PARTY, partyOf, rule, TEAM, type Clause } from './clauses';
import { playersOf } from './figures';
import { itemMarked } from './mentions';
import { eventsNamed } from './objective-names';

function* buffs(clause: Clause, brief: Brief): Generator<boolean> {
  for (const [, monster] of asserted(clause, /\bwith (?:the |their )?(baron|elder) buff/g))
    yield eventsNamed(monster!, brief).length > 0;
  for (const match of asserted(
    clause,
    rule`(${TEAM}) (?:still |now |are (?:the ones )?)?(?:ha(?:ve|s|d)|holds?|\w+ing|carr(?:y|ies)|with)(?<!(?:fac|stall|wait|weather|surviv|deny|fight|fear|outlast|resist|chas|want|eye)ing) (?:the )?(baron|elder) buff|(baron)-(?:empowered|buffed) (${TEAM})`,
  )) {
    const { side } = partyOf(match[1] ?? match[4])!;
    yield eventsNamed(match[2] ?? match[3]!, brief).some(
      (kill) => kill.side === side && brief.now - kill.timestamp < 330_000,
    );
  }
  for (const match of asserted(
    clause,
    rule`\b(?:on|at|reach\w*|hits?) soul point|\b1 (?:dragon|drake) (?:away )?from (?:the )?soul`,
  )) {
    const side = actorAt(clause, match.index)?.side;
    const teams = side ? [brief.state[side]] : [brief.state.blue, brief.state.red];
    yield brief.patch >= 923 && teams.some((team) => team.elements.length === 3);
  }
}

function* items(clause: Clause, brief: Brief): Generator<boolean> {
  for (const match of asserted(clause, rule`<i(\d+)>(?: (?:is \w+ )?(?:on|for) (${PARTY}))?`)) {
    if (/\b(?:sell\w*|sold|towards?|into|building|rushing|working on|next)\b/.test(clause.text)) continue;
    const holder = partyOf(match[2]) ?? actorAt(clause, match.index);
    const candidates = holder?.players.length
      ? holder.players.map((id) => playerOf(brief.state, id))
      : holder
        ? brief.state[holder.side].players
        : brief.state.players;
    const wanted = itemMarked(Number(match[1]), brief).toLowerCase();
    yield candidates.some((player) =>
      player.items.some((id) => itemAt(brief, id)?.name.toLowerCase().includes(wanted)),
    );
  }
}

function* rewards(clause: Clause, brief: Brief): Generator<boolean> {
  for (const match of asserted(clause, /\b(?:w[io]n|claim|secur|t[ao][ko]|ha[sv])\w* the feats\b/g)) {
    const side = actorAt(clause, match.index)?.side;
    yield (side ? [side] : SIDES).some((of) => brief.state[of].featsAt !== null);
  }
  for (const match of asserted(clause, /\b(?:finish|complet)(?:es|ed) (?:\w+ ){0,3}?role quests?\b/g)) {
    const actor = actorAt(clause, match.index);
    const done = playersOf(actor, brief).map((player) => player.quest !== null);
    yield actor?.players.length ? done.every(Boolean) : done.some(Boolean);
  }
}

/** Whether each claim about who holds a buff, soul point, an item, the feats or a finished quest holds. */
export function* holdingClaims(clause: Clause, brief: Brief): Generator<boolean> {
  for (const claims of [buffs, items, rewards]) yield* claims(clause, brief);
}
