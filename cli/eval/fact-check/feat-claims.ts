import type { Brief } from '../../../lib/analysis/brief';
import { gainerOf, isKill, sideOf, type Kill } from '../../../lib/match/events';
import { playerOf } from '../../../lib/match/game';
import { actorAt, asserted, PARTY, partyOf, PLAYERS, rule, type Clause, type Party } from './clauses';
import { credits, deathsOf } from './kill-record';
import { isRecent, meant } from './recency';

function* firstBlood(clause: Clause, brief: Brief): Generator<boolean> {
  const first = brief.history.filter(isKill).find((kill) => kill.player !== null);
  for (const match of asserted(
    clause,
    rule`\b1th blood(?: (?:(?:goes |went |going )?(?:over )?(?:to|for)|goes|went) (${PARTY})| (?:on|onto|against) (${PLAYERS}))?`,
  )) {
    const before = clause.text.slice(0, match.index);
    const draws =
      /\b(?:dr[ae]w\w*|tak\w+|took|gets?|got|claim\w*|secur\w+|pick\w* up|grab\w*|scor\w+|has|have|> for|with) (?:the )?$|>'s $/.test(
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

/** Whether each claim about first blood, a multikill, an ace or who is alive holds. */
export function* featClaims(clause: Clause, brief: Brief): Generator<boolean> {
  for (const claims of [firstBlood, firstToFall, multikills, whoIsAlive, aces]) yield* claims(clause, brief);
}
