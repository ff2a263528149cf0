import type { Brief } from '../../../lib/analysis/brief';
import { opposite, SIDES, type Side } from '../../../lib/match/events';
import { actorAt, asserted, PARTY, partiesIn, partyOf, rule, type Clause, type Party } from './clauses';
import { countIn, everyParty, playersOf, spansOf, teamParty, type Unit } from './figures';

const UNIT_WORDS: [Unit, string][] = [
  ['kills', 'kills?'],
  ['deaths', 'deaths?'],
  ['assists', 'assists?'],
  ['towers', 'turrets?|towers?'],
  ['inhibitors', 'inhib(?:itor)?s?'],
  ['dragons', 'dragons?|drakes?'],
  ['barons', 'barons?'],
  ['heralds', 'heralds?'],
];
const UNIT = UNIT_WORDS.map(([, words]) => words).join('|');
const NUMBER = String.raw`(?<![\w<+:./-])(\d{1,2})`;
const SCORE = rule`${NUMBER}(?: (${UNIT}))?(?:-| to | for |-for-|-to-| vs\.? | to ${PARTY}'s? )(\d{1,2})\b(?![:/.-]\d| ?(?:minute|second|%|percent))(?: (?:in |on )?(${UNIT}))?`;
const COUNT = rule`${NUMBER}(th)? (?:(?:of the|of their|total|straight|quick|enemy|${PARTY}(?:'s?)?) )?(${UNIT})\b(?! (?:pit|buff|plat|div|lead))`;

const unitOf = (word: string | undefined): Unit | undefined =>
  UNIT_WORDS.find(([, words]) => word && new RegExp(`^(?:${words})$`).test(word))?.[0];

/** "Four for one", "12-5", "three dragons to one". */
function* scores(clause: Clause, brief: Brief): Generator<boolean> {
  for (const match of asserted(clause, SCORE)) {
    const [ours, theirs] = [Number(match[1]), Number(match[3])];
    const before = clause.text.slice(0, match.index);
    const named = unitOf(
      match[2] ?? match[4] ?? new RegExp(`\\b(${UNIT})\\b(?: \\S+){0,3} $`).exec(before)?.[1],
    );
    const isFightScore = /\bfor\b/.test(match[0]) || /fight|skirmish|exchange/.test(before);
    const units: Unit[] = named ? [named] : isFightScore ? ['kills'] : ['kills', 'towers', 'dragons'];
    const credited = partyOf(
      new RegExp(`^ (?:(?:to|for|in favou?r of) |(?=<\\S+$))(${PARTY})`).exec(
        clause.text.slice(match.index + match[0].length),
      )?.[1],
    );
    const wins = /\b(?:w[io]n\w*|go|goes|went)\b/.test(before) && ours !== theirs;
    const side = (credited ?? (wins ? actorAt(clause, match.index) : null))?.side;
    const isTeamScore = (side ? [side] : SIDES).some((first) =>
      spansOf(brief).some((events) =>
        units.some(
          (unit) =>
            countIn(events, unit, teamParty(first), brief) === ours &&
            countIn(events, unit, teamParty(opposite(first)), brief) === theirs,
        ),
      ),
    );
    const players = clause.subject?.players.length ? playersOf(clause.subject, brief) : [];
    yield isTeamScore || players.some(({ kills, deaths }) => kills === ours && deaths === theirs);
  }
}

function ownerOf(match: RegExpExecArray, clause: Clause): Party | null {
  const after = clause.text.slice(match.index + match[0].length);
  const following = new RegExp(
    `^(?: (?:of the game|now|already|in (?:\\S+ ){1,3}?))? ?(?:for|to|by|from|going to) (${PARTY})|^ (${PARTY}) ha`,
  ).exec(after);
  const inside = partyOf(match[0]);
  return inside ?? partyOf(following?.[1] ?? following?.[2]) ?? actorAt(clause, match.index);
}

function* counts(clause: Clause, brief: Brief): Generator<boolean> {
  const withoutScores = { ...clause, text: clause.text.replace(SCORE, (score) => ' '.repeat(score.length)) };
  for (const match of asserted(withoutScores, COUNT)) {
    const [count, isOrdinal, unit] = [Number(match[1]), Boolean(match[2]), unitOf(match[3])!];
    const before = clause.text.slice(0, match.index);
    const after = clause.text.slice(match.index + match[0].length);
    if (
      /^ (?:left|standing|remain|away|from (?:the )?soul|short|in (?:under |just |the last )?\d|without dying)/.test(
        after,
      ) ||
      /for taking $/.test(before)
    ) {
      if (after.startsWith(' without dying') && !/\b(?:each of|all|part|participat\w+)\b/.test(before))
        yield runHolds(count, clause, brief);
      continue;
    }
    if (isOrdinal && count === 1 && (match[3]!.endsWith('s') || !/(?:his|her|their|'s) $/.test(before)))
      continue;
    const owner = ownerOf(match, clause);
    const isTotal =
      isOrdinal ||
      /\b(?:ha(?:ve|s)|(?:up|mov\w+) to|at|on|already|managed|just|only)(?: (?:just|only|got|now|all))? $/.test(
        before,
      ) ||
      /all game|of the game|already|^ now/.test(after);
    const spans =
      isTotal &&
      !/fight|play|skirmish|exchange|going to|out of|ha(?:ve|s) (?:taken|\w+ed)/.test(
        after.startsWith(' each') ? clause.sentence : clause.text,
      )
        ? [brief.history]
        : spansOf(brief);
    const values = (party: Party | null): number[] =>
      spans.map((events) => countIn(events, unit, party, brief));
    const [blue, red] = SIDES.map((side) => values(teamParty(side))) as [number[], number[]];
    let possible: number[];
    if (/^ (?:each|apiece)/.test(after)) possible = blue.filter((value, index) => value === red[index]);
    else if (
      /^ (?:up|ahead|behind|down|clear|more|fewer|to the good)\b(?! \w+ \d)/.test(after) ||
      /\b(?:up|down|by|ahead|behind) $/.test(
        before.replace(/(?:tak\w+|took|knock\w*|br\w+|pick\w*) (?:up|down) $/, ''),
      )
    ) {
      possible = [
        Math.abs(blue[0]! - red[0]!),
        ...(after.startsWith(' down') ? [...blue, ...red, ...values(null)] : []),
      ];
    } else if (!owner) possible = [null, ...everyParty(brief)].flatMap(values);
    else {
      // "He has been in on all five kills" counts the team's, and a monster or turret is the team's as much as the player's.
      const teamsToo = unit !== 'kills' && unit !== 'deaths' && unit !== 'assists';
      const takesPart = /\b(?:part|hand|involved|in on|all|of)\b/.test(before + match[0]);
      const loses = /\b(?:los\w+|conced\w+|g[ia]v\w+ (?:up|away))\b[^<]*$/.test(before) && unit !== 'deaths';
      possible = loses
        ? values(teamParty(opposite(owner.side)))
        : [...values(owner), ...(teamsToo || takesPart ? values(teamParty(owner.side)) : [])];
      if (
        /\b1 of the $|\bone of the $|^ of the game/.test(before + '|' + after) ||
        (isOrdinal && /\bthe $/.test(before) && !/^ (?:of the game )?(?:for|<)/.test(after))
      )
        possible.push(...values(null));
    }
    // An ordinal may name an earlier one: "the second dragon went to IG".
    const looksBack = isOrdinal && /\b(?:was|went|took|earlier|came)\b/.test(clause.text);
    yield possible.some((value) => value === count || (looksBack && value > count));
  }
}

/** A run of kills may be the one that the play has just ended. */
function runHolds(count: number, clause: Clause, brief: Brief): boolean {
  const player = partiesIn(clause.text).at(-1) ?? clause.subject ?? clause.earlier[0] ?? null;
  return (
    brief.play?.shutdown?.streak === count || playersOf(player, brief).some(({ streak }) => streak === count)
  );
}

/** "Turrets are tied at three apiece." */
function* ties(clause: Clause, brief: Brief): Generator<boolean> {
  for (const match of asserted(clause, rule`\b(${UNIT}) (?:\w+ ){0,4}?at (\d+)[ -](?:apiece|each|all)\b`)) {
    yield SIDES.every(
      (side) => countIn(brief.history, unitOf(match[1])!, teamParty(side), brief) === Number(match[2]),
    );
  }
}

/** "Their turret count climbs to nine." */
function* tallies(clause: Clause, brief: Brief): Generator<boolean> {
  for (const match of asserted(
    clause,
    rule`\b(${UNIT}) (?:tally|count|total) (?:\w+ ){0,3}?(?:to|at|is|of) (\d+)\b(?!-| to \d)`,
  )) {
    const party = actorAt(clause, match.index);
    yield (party ? [party] : [null, ...everyParty(brief)]).some(
      (of) => countIn(brief.history, unitOf(match[1])!, of, brief) === Number(match[2]),
    );
  }
}

/** "Three Cloud drakes", "both Infernals". */
function* elements(clause: Clause, brief: Brief): Generator<boolean> {
  for (const match of asserted(
    clause,
    rule`(?:${NUMBER}|\b(both|double)) (infernal|ocean|mountain|cloud|hextech|chemtech)`,
  )) {
    const side = actorAt(clause, match.index)?.side;
    const countOf = (of: Side): number =>
      brief.state[of].elements.filter((element) => element?.toLowerCase() === match[3]).length;
    yield (side ? [side] : SIDES).some((of) => countOf(of) === (match[2] ? 2 : Number(match[1])));
  }
}

function* playerLines(clause: Clause, brief: Brief): Generator<boolean> {
  const playersAt = (index: number): ReturnType<typeof playersOf> => playersOf(actorAt(clause, index), brief);
  for (const match of asserted(
    clause,
    rule`${NUMBER}(?:[/-](\d+)[/-](\d+)|(?:/| and )(\d+)\b(?![/:.]\d)(?= on| in| already| now|$))`,
  )) {
    const [kills, deaths, assists] = [match[1], match[2] ?? match[4], match[3]].map(
      (part) => part && Number(part),
    );
    yield playersAt(match.index).some(
      (p) => p.kills === kills && p.deaths === deaths && p.assists === (assists ?? p.assists),
    );
  }
  for (const match of asserted(
    clause,
    rule`(?:die[sd]|falls|goes down|dead|killed|fallen|gone down|caught(?: out)?|picked off|sent \w+|taken (?:down|out)|shut down) (?:for the )?(?:(\d+)(?:th)? times?|(twice|a couple of times))|(\d+)th time (${PARTY}) has (?:died|been killed|fallen)`,
  )) {
    const players = match[4] ? playersOf(partyOf(match[4]), brief) : playersAt(match.index);
    const deaths = match[2] ? 2 : Number(match[1] ?? match[3]);
    yield players.some(
      (player) => player.deaths === deaths || (player.deaths > deaths && / in /.test(clause.text)),
    );
  }
  for (const match of asserted(clause, rule`\blevel[- ](\d+)\b(?: for (${PARTY}))?`)) {
    const level = Number(match[1]);
    const junglers = /junglers/.test(clause.text)
      ? brief.state.players.filter(({ role }) => role === 'jungle')
      : [];
    const players = match[2]
      ? playersOf(partyOf(match[2]), brief)
      : junglers.length > 0
        ? junglers
        : playersAt(match.index);
    const isMilestone = /\b(?:hit|reached|past|since|at|from|early)\b/.test(clause.sentence) || level === 1;
    yield players.some((player) => player.level === level || (isMilestone && player.level > level));
  }
}

/** Whether each count of kills, structures, monsters or levels holds. */
export function* countClaims(clause: Clause, brief: Brief): Generator<boolean> {
  for (const claims of [scores, counts, ties, tallies, elements, playerLines]) yield* claims(clause, brief);
}
