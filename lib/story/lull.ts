import type { Brief } from '../analysis/brief';
import { hasLostEvents, isGoldKnown } from '../analysis/doubts';
import type { Play } from '../analysis/plays';
import { goldLead, rivalOf } from '../analysis/state';
import { gainerOf, isKill } from '../match/events';
import { playerOf } from '../match/game';
import { minionsMeetAt, rulesOf } from '../match/rules';
import { gripOf, leaderOf, roughSeconds } from './amounts';
import { draftOf } from './draft';
import type { Headline } from './kinds/headlines';
import type { Sentence } from './kinds/sentences';
import { formOf, whereTheLeadIs } from './lanes';
import type { Memory } from './memory';
import { sightingsOf } from './sightings';
import { namedMonster } from './spoils';
import { standingOf } from './standing';
import { bare, type Claim } from './statement';
import { summaryOf } from './summary';

/** With no card before it, a card recalls a play this old. */
const RECALLED_FOR = 60_000;
/** The least that a card can say, which it does only for want of anything else. */
const LEAST: unknown[] = ['goldLevel', 'takingPositions'];
const OPENING = 30_000;
const CROWDS = ['inPit', 'setUp', 'faceOff', 'grouped'];

function quietHeadline(brief: Brief): Headline {
  const [next] = brief.outlook;
  const lead = goldLead(brief.state);
  const side = leaderOf(lead, brief.now);
  if (hasLostEvents(brief))
    return side && isGoldKnown(brief) ? { kind: 'goldHeadline', side } : { kind: 'incompleteHeadline' };
  if (brief.now < minionsMeetAt(brief.patch)) return { kind: 'openingHeadline' };
  if (next?.kind === 'baron-buff') return { kind: 'baronBuffHeadline', side: next.side };
  if (next?.kind === 'soul-point' && (next.due ?? Infinity) < 100_000) return { kind: 'soulDueHeadline' };
  if (next?.kind === 'spawn' && next.due > 0 && next.due < 75_000)
    return { kind: 'spawnHeadline', monster: namedMonster(next.monster) };
  if (!side) return { kind: 'levelHeadline', phase: brief.now < 600_000 ? 'laning' : 'later' };
  const chance = side === 'blue' ? brief.winChance : 1 - brief.winChance;
  return { kind: 'leadHeadline', side, grip: gripOf(chance, lead) };
}

/** The headline that goes with a card's first sentence. */
function headlineFor(fact: Sentence, brief: Brief): Headline {
  switch (fact.kind) {
    case 'inPit':
    case 'setUp':
      return { kind: `${fact.kind}Headline`, side: fact.side, monster: fact.monster };
    case 'faceOff':
      return { kind: 'faceOffHeadline', monster: fact.monster };
    case 'grouped':
      return { kind: 'groupedHeadline', side: fact.side };
    case 'leadByLane':
      return { kind: 'laneHeadline', side: fact.side, post: fact.post };
    case 'teamPlan':
      return { kind: 'planHeadline', side: fact.side, plan: fact.plan };
    default:
      return quietHeadline(brief);
  }
}

/** Of a trade, only the later half is still news, unless the other held the soul. */
function latestPartOf(play: Play, { soulDragon }: Brief): Play {
  const latestFirst = play.parts.toSorted((a, b) => b.end - a.end);
  return latestFirst.find((part) => part.events.some((e) => e === soulDragon)) ?? latestFirst[0] ?? play;
}

/** The last play, if the viewer has not heard of it and it is not long past. */
function recentPlay(brief: Brief): Claim[] {
  const play = brief.otherPlay && latestPartOf(brief.otherPlay, brief);
  if (!play || (brief.since === null && brief.now - play.end > RECALLED_FOR)) return [];
  // First blood has a sentence of its own.
  const first = brief.history.find((event) => isKill(event) && event.player);
  if (play.events.length === 1 && play.events[0] === first && !hasLostEvents(brief)) return [];
  const seconds = roughSeconds(brief.now - play.end);
  return [{ fact: { kind: 'recently', seconds, summary: summaryOf(play, brief) }, events: play.events }];
}

/** An item, a level 6 or a sweep of wards. */
function milestoneOf({ subject, state }: Brief): Claim[] {
  if (subject.kind === 'core-item') {
    const { player, count, event } = subject;
    const item = { kind: 'item', id: event.item, name: subject.item } as const;
    return [{ fact: { kind: 'itemCompleted', player, item, nth: count || null }, events: [event] }];
  }
  if (subject.kind === 'level-six') {
    const { player, event } = subject;
    const rival = rivalOf(playerOf(state, player), state);
    const behind = rival && rival.level < 6 ? rival : null;
    return [
      {
        fact: { kind: 'levelSix', player, rival: behind?.id ?? null, rivalLevel: behind?.level ?? null },
        events: [event],
      },
    ];
  }
  if (subject.kind !== 'vision-sweep') return [];
  return [
    { fact: { kind: 'wardsCleared', side: subject.side, count: subject.wards }, events: subject.events },
  ];
}

/** A first card cannot leave out a soul, however long ago it was won. A fresh one is told as news. */
function soulHeld({ soulDragon, news }: Brief): Claim[] {
  if (!soulDragon || news.some(({ kind }) => kind === 'soul')) return [];
  return [{ fact: { kind: 'soulHeld', side: gainerOf(soulDragon) }, events: [soulDragon] }];
}

function standingsOf(brief: Brief): Sentence[] {
  if (!isGoldKnown(brief)) return [];
  if (brief.now >= minionsMeetAt(brief.patch)) return [...whereTheLeadIs(brief), standingOf(brief)];
  const wavesAreOut = brief.now >= (rulesOf(brief.patch).minionsFirst ?? Infinity) * 1000;
  // From half a minute in, the draft has more to say.
  const isTooEarly = brief.now < OPENING || draftOf(brief).length === 0;
  if (brief.history.length > 0 || !(wavesAreOut || isTooEarly)) return [];
  return [{ kind: wavesAreOut ? 'wavesOut' : 'takingPositions' }];
}

/** The draft and the players' form, in turn. A first card starts at a place set by the minute, so that cards differ. */
function backgroundOf(brief: Brief, memory: Memory): Sentence[] {
  const [draft, form] = [draftOf(brief), formOf(brief)].map((facts) =>
    facts.filter((fact) => !memory.knows(fact)),
  ) as [Sentence[], Sentence[]];
  const mixed = Array.from({ length: draft.length + form.length }, (_, at) =>
    [draft[at] ?? [], form[at] ?? []].flat(),
  ).flat();
  const start = memory.isFirstCard ? Math.floor(brief.now / 60_000) % Math.max(1, mixed.length) : 0;
  return [...mixed.slice(start), ...mixed.slice(0, start)];
}

interface Lull {
  /** What cannot wait: a crowd that has gathered, and a play that has not been told. */
  openers: Claim[];
  /** Most telling first, and never empty. */
  topics: Claim[];
  headlineOf(first: Claim): Claim<Headline>;
}

/** A moment with no play to tell. */
export function lullOf(brief: Brief, memory: Memory): Lull {
  const isNew = (fact: Sentence): boolean => !memory.knows(fact);
  const sightings = sightingsOf(brief).filter(isNew);
  const crowds = sightings.filter(({ kind }) => CROWDS.includes(kind));
  const [sighting, ...others] = sightings.filter((fact) => !crowds.includes(fact));
  const standings = standingsOf(brief).filter(isNew).slice(0, 1);
  const [early, late] = LEAST.includes(standings[0]?.kind) ? [[], standings] : [standings, []];
  const [background, ...further] = backgroundOf(brief, memory);
  const leading = [...early, sighting ?? [], background ?? []].flat().map(bare);
  const topics = [
    ...(memory.isFirstCard ? soulHeld(brief) : []),
    ...leading.slice(0, 1),
    ...milestoneOf(brief),
    ...leading.slice(1),
    ...[...late, ...further, ...others].map(bare),
  ];
  const lastResort: Sentence = isGoldKnown(brief) ? standingOf(brief) : { kind: 'totalsUnsure' };
  return {
    openers: [...crowds.map(bare), ...recentPlay(brief)],
    topics: topics.length > 0 ? topics : [bare(lastResort)],
    headlineOf: ({ fact }) => bare(headlineFor(fact, brief)),
  };
}
