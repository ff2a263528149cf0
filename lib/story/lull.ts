import type { Brief } from '../analysis/brief';
import { hasLostEvents, isGoldKnown } from '../analysis/doubts';
import type { Play } from '../analysis/plays';
import { goldLead, rivalOf } from '../analysis/state';
import { playerOf } from '../match/game';
import { minionsMeetAt, rulesOf } from '../match/rules';
import { gripOf, leaderOf, roughSeconds } from './amounts';
import type { Headline } from './kinds/headlines';
import type { NamedItem } from './kinds/phrases';
import type { Sentence } from './kinds/sentences';
import { namedMonster } from './spoils';
import type { Claim, EventStamp, Lead } from './statement';
import { summaryOf } from './summary';
import { oneOf } from './variety';

function quietHeadline(brief: Brief): Headline {
  const [next] = brief.outlook;
  const lead = goldLead(brief.state);
  const side = leaderOf(lead, brief.now);
  if (hasLostEvents(brief))
    return side && isGoldKnown(brief) ? { kind: 'goldHeadline', side } : { kind: 'incompleteHeadline' };
  if (next?.kind === 'baron-buff') return { kind: 'baronBuffHeadline', side: next.side };
  if (next?.kind === 'soul-point' && (next.due ?? Infinity) < 100_000) return { kind: 'soulDueHeadline' };
  if (next?.kind === 'spawn' && next.due > 0 && next.due < 75_000)
    return { kind: 'spawnHeadline', monster: namedMonster(next.monster) };
  if (!side) return { kind: 'levelHeadline', phase: brief.now < 600_000 ? 'laning' : 'later' };
  const chance = side === 'blue' ? brief.winChance : 1 - brief.winChance;
  return { kind: 'leadHeadline', side, grip: gripOf(chance, lead) };
}

/** Of a trade, only the later half is still news, unless the other held the soul. */
function latestPartOf(play: Play, { soulDragon }: Brief): Play {
  const latestFirst = play.parts.toSorted((a, b) => b.end - a.end);
  return latestFirst.find((part) => part.events.some((e) => e === soulDragon)) ?? latestFirst[0] ?? play;
}

function lastAction(brief: Brief): Claim {
  // With events lost, it cannot be said that the game has been quiet.
  const isPartial = hasLostEvents(brief);
  if (!brief.otherPlay) {
    const nothing = oneOf<Sentence>(brief, { kind: 'farming' }, { kind: 'nothingYet' });
    return { fact: isPartial ? { kind: 'storyIncomplete' } : nothing, events: [] };
  }
  const play = latestPartOf(brief.otherPlay, brief);
  const kind = isPartial
    ? 'lastOnRecord'
    : brief.history.at(-1)!.timestamp > play.end
      ? 'calmerSince'
      : 'quietSince';
  return {
    fact: { kind, seconds: roughSeconds(brief.now - play.end), summary: summaryOf(play, brief) },
    events: play.events,
  };
}

type LullLead = Lead & { events: EventStamp[] };

function quietLead(brief: Brief): LullLead {
  if (brief.now < minionsMeetAt(brief.patch) && !brief.otherPlay && !hasLostEvents(brief)) {
    const wavesAreOut = brief.now >= (rulesOf(brief.patch).minionsFirst ?? Infinity) * 1000;
    return {
      headline: { kind: 'openingHeadline' },
      sentence: { kind: wavesAreOut ? 'wavesOut' : 'takingPositions' },
      events: [],
    };
  }
  const { fact, events } = lastAction(brief);
  return { headline: quietHeadline(brief), sentence: fact, events };
}

/** A moment with no play to tell. */
export function lullLead(brief: Brief): LullLead {
  const { subject, state } = brief;
  switch (subject.kind) {
    case 'core-item': {
      const { player, count, rivalCount, event } = subject;
      const item: NamedItem = { kind: 'item', id: event.item, name: subject.item };
      const isAhead = count !== null && rivalCount !== null && rivalCount < count;
      const edgeOver = (isAhead && rivalOf(playerOf(state, player), state)?.id) || null;
      return {
        headline: { kind: 'itemHeadline', player, item },
        sentence: { kind: 'itemCompleted', player, item, nth: count || null, edgeOver },
        events: [event],
      };
    }
    case 'level-six': {
      const { player, event } = subject;
      const rival = rivalOf(playerOf(state, player), state);
      const behind = rival && rival.level < 6 ? rival : null;
      return {
        headline: { kind: 'levelSixHeadline', player },
        sentence: { kind: 'levelSix', player, rival: behind?.id ?? null, rivalLevel: behind?.level ?? null },
        events: [event],
      };
    }
    case 'vision-sweep': {
      const { side, wards: count, events } = subject;
      return {
        headline: { kind: 'sweepHeadline', side },
        sentence: { kind: 'wardsCleared', side, count },
        events,
      };
    }
    default:
      return quietLead(brief);
  }
}
