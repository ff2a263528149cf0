import type { Brief } from '../../../lib/analysis/brief';
import { SIDES } from '../../../lib/match/events';
import { partiesIn, rule, type Clause } from './clauses';
import { goldFigures, playersOf } from './figures';

const GOLD_DOUBT = 600;
const MOST_CS_A_MINUTE = 13;

function isAbout(said: number, actual: number, slack: number, before: string): boolean {
  if (/\b(?:over|more than|at least|north of|upwards of|past) $/.test(before))
    return actual >= said - slack && actual <= said + 3 * slack;
  if (/\b(?:under|less than|within|inside|barely|not even|before(?: the)?) $/.test(before))
    return actual <= said + slack;
  return Math.abs(said - actual) <= slack;
}

function* gold(clause: Clause, brief: Brief): Generator<boolean> {
  const named = partiesIn(clause.sentence).filter((party) => party.players.length > 0);
  const { gaps, totals } = goldFigures(
    brief,
    named.flatMap((party) => playersOf(party, brief)),
  );
  for (const { 0: digits, index } of clause.text.matchAll(
    rule`(?<![\w<+:.])\d{3,}\b(?! ?(?:%|percent|seconds|cs|damage|health|hp|units|minions))`,
  )) {
    const said = Number(digits);
    const before = clause.text.slice(0, index);
    // Bounties and rewards are rules of the game, which the record does not state.
    const isReward = said <= 1500 && /bounty|shutdown|worth|plate|apiece|each|bonus/.test(clause.text);
    if (isReward || (index > clause.unrealFrom && !/\b(?:lead|deficit|behind|ahead)\b/.test(clause.text)))
      continue;
    const isLead =
      /\b(?:lead\w*|ahead|behind|deficit|down|up|clear|trail\w*|advantage)\b/.test(clause.text) &&
      !/\b(?:from|swing\w*|was|were|had|by another|add\w*)\b/.test(clause.text);
    const possible = isLead ? [gaps[0]!, ...(named.length > 0 ? gaps.slice(brief.play ? 3 : 1) : [])] : gaps;
    yield (
      possible.some((gap) => isAbout(said, gap, Math.max(GOLD_DOUBT, 0.2 * gap), before)) ||
      totals.some((total) => !isLead && isAbout(said, total, Math.max(GOLD_DOUBT, 0.08 * total), before))
    );
  }
}

/** Seconds from now to everything with a timer. */
function timersOf({ spawns, state, now }: Brief): number[] {
  const ends = [
    ...spawns.map((spawn) => spawn.at),
    ...SIDES.flatMap((side) => [
      state[side].baronBuff?.until,
      ...state[side].openLanes.map((lane) => lane.until),
      ...state[side].nexusTurretsBackAt,
    ]),
    ...state.players.map((player) => player.backAt),
  ];
  return ends.flatMap((end) => (end && end > now ? [(end - now) / 1000] : []));
}

function* times(clause: Clause, brief: Brief): Generator<boolean> {
  const now = brief.now / 1000;
  const past = brief.history.map((event) => event.timestamp / 1000);
  const upcoming = timersOf(brief);
  const gapEnds = brief.gaps.flatMap(({ from, until }) => [from / 1000, until / 1000]);
  for (const [, minutes, seconds] of clause.text.matchAll(/\b(\d{1,3}):(\d\d)\b/g)) {
    const said = Number(minutes) * 60 + Number(seconds);
    yield [now, ...past, ...gapEnds, ...upcoming, ...upcoming.map((due) => now + due)].some(
      (time) => Math.abs(time - said) <= 15,
    );
  }
  for (const match of clause.text.matchAll(
    rule`(?<![\w<+:.])(\d+(?:\.\d+)?)(?:th)?[ -](minute|second)s?\b`,
  )) {
    const said = Number(match[1]) * (match[2] === 'minute' ? 60 : 1);
    const before = clause.text.slice(0, match.index);
    const after = clause.text.slice(match.index + match[0].length);
    const bare = before.replace(
      /(?:about|around|roughly|nearly|almost|just|only|under|over|less than|another) $/,
      '',
    );
    const isClock =
      /^ (?:in\b(?! the)|into|gone|mark|on the clock|played|of play)/.test(after) ||
      /\b(?:at|pass) (?:the )?$/.test(bare);
    const isCountdown =
      /^ (?:of \w+ buff|left|remaining|away|to go|until)/.test(after) ||
      /\b(?:spawn\w*|due|up|back|returns?|arriv\w+|expires?|ends?) in $/.test(bare);
    const slack = Math.max(match[2] === 'minute' ? 45 : 16, 0.15 * said);
    if (isCountdown) yield upcoming.some((due) => isAbout(said, due, slack, before));
    else if (isClock) {
      const earlier = /\b(?:\w+ed|was|were|took|fell|drew|went|came|got|since|1th)\b/.test(clause.sentence)
        ? past
        : [];
      const due = match.index > clause.unrealFrom || /spawn/.test(clause.text);
      yield (
        due || [now, ...earlier].some((time) => isAbout(said, time, match[2] === 'minute' ? 75 : 20, before))
      );
    } else if (after.startsWith(' ago')) yield past.some((time) => isAbout(said, now - time, slack, before));
  }
}

function* others(clause: Clause, brief: Brief): Generator<boolean> {
  if (/\b(?:chance|probability|odds|to win|favou?r)/.test(clause.sentence)) {
    for (const [, percent] of clause.text.matchAll(/(\d+(?:\.\d+)?) ?(?:%|percent)/g)) {
      yield [brief.winChance, 1 - brief.winChance].some(
        (chance) => Math.abs(100 * chance - Number(percent)) <= 6,
      );
    }
  }
  // Farm is not in the record, so only an impossible figure can be caught.
  for (const [, farm] of clause.text.matchAll(/(?<![\w<])(\d+) (?:cs|creeps|last hits)\b/g)) {
    yield Number(farm) <= Math.max(0, brief.now / 60_000 - 1.5) * MOST_CS_A_MINUTE;
  }
}

/** Whether each amount of gold, time or chance holds. */
export function* amountClaims(clause: Clause, brief: Brief): Generator<boolean> {
  for (const claims of [gold, times, others]) yield* claims(clause, brief);
}

/** In a language whose grammar we cannot read, a number passes if anything in the brief has that value. */
export function isKnownNumber(text: string, brief: Brief): boolean {
  const { state, play, now } = brief;
  const { gaps, totals } = goldFigures(brief, state.players);
  const teamCounts = SIDES.flatMap((side) => [state[side].kills, state[side].towers, state[side].dragons]);
  const playerCounts = state.players.flatMap(({ kills, deaths, assists, level }) => [
    kills,
    deaths,
    assists,
    level,
  ]);
  const seconds = [
    now / 1000,
    ...timersOf(brief),
    ...(play?.events ?? []).map((event) => (now - event.timestamp) / 1000),
  ];
  const clocks = [
    now,
    ...brief.history.map((event) => event.timestamp),
    ...brief.spawns.map((spawn) => spawn.at),
  ];
  return [
    ...text
      .normalize('NFKC')
      .matchAll(
        /(?<![<\d][a-z]?)(\d+):(\d\d)|(?<![<\d][a-z]?)(\d+(?:[., ]\d{3})*)(?:[.,](\d+))? ?(k\b|mil\b|千|천|万|萬|만|тыс)?/gi,
      ),
  ].every(([, minutes, secondsPart, whole, fraction, scale]) => {
    if (minutes)
      return clocks.some((time) => Math.abs(time / 1000 - Number(minutes) * 60 - Number(secondsPart)) <= 15);
    const value =
      Number(`${whole!.replace(/\D/g, '')}.${fraction ?? 0}`) *
      (!scale ? 1 : /[万萬만]/.test(scale) ? 10_000 : 1000);
    if (value >= 300)
      return [...gaps, ...totals].some(
        (amount) => Math.abs(amount - value) <= Math.max(GOLD_DOUBT, 0.1 * amount),
      );
    const isTime = seconds.some((time) => Math.abs(time - value) <= 15 || Math.abs(time / 60 - value) <= 1);
    return (
      value <= 5 ||
      isTime ||
      [...teamCounts, ...playerCounts, state.blue.kills + state.red.kills].includes(value)
    );
  });
}
