import type { Brief } from '../analysis/brief';
import { hasLostEvents, isGoldKnown, openGap } from '../analysis/doubts';
import type { News } from '../analysis/news';
import { gainerOf, opposite } from '../match/events';
import { admissionOf } from './gaps';
import type { Headline } from './kinds/headlines';
import type { Clause, Sentence } from './kinds/sentences';
import { lullLead } from './lull';
import { newsClaim, newsHeadline, untoldNews } from './news';
import { outlookClaim } from './outlook';
import { playLead } from './play';
import { isNexusTurret } from './spoils';
import { contextOf } from './stakes';
import { standingOf } from './standing';
import type { Claim } from './statement';
import { summaryOf } from './summary';
import { swingOfPlay, withSwing } from './swing';

/** What happened, and the ways to say why it matters, fullest first. */
interface Outline {
  headline: Claim<Headline>;
  opening: Claim;
  middles: Claim[];
  /** For when no middle fits. */
  spare: Claim[];
  /** The news that the opening does not tell. */
  news: News[];
}

const bare = <Fact = Sentence>(fact: Fact): Claim<Fact> => ({ fact, events: [] });

/** A fallen Nexus turret outranks whatever else the play held. */
function nexusHeadline(brief: Brief): Headline | null {
  const { play, state } = brief;
  const fall = play?.events.findLast(isNexusTurret);
  if (!fall) return null;
  const side = gainerOf(fall);
  const guarded = state.standing.some(({ owner, structure }) => owner !== side && structure === 'nexus');
  // The other turret may have fallen in a gap, and a Nexus is safe again once its inhibitors are all back.
  const isShut = !guarded && state[opposite(side)].openLanes.length === 0;
  if (isShut || (guarded && hasLostEvents(brief))) return { kind: 'nexusReachedHeadline', side };
  return { kind: 'nexusHeadline', side, guarded, ace: play?.kind === 'ace' && play.winner === side };
}

function lullOutline(brief: Brief): Outline {
  const lead = brief.news.find(({ kind }) => kind !== 'soul');
  const rest = {
    middles: isGoldKnown(brief) ? [bare(standingOf(brief))] : [],
    spare: [],
    news: brief.news.filter((news) => news !== lead),
  };
  if (lead) return { headline: bare(newsHeadline(lead)), opening: newsClaim(lead, brief), ...rest };
  const { headline, sentence, events } = lullLead(brief);
  const isAboutEvents = brief.subject.kind !== 'quiet';
  return {
    headline: { fact: headline, events: isAboutEvents ? events : [] },
    opening: { fact: sentence, events },
    ...rest,
  };
}

function playOutline(play: NonNullable<Brief['play']>, brief: Brief): Outline {
  const { otherPlay, news } = brief;
  const { headline, sentence, sequel } = playLead(play, brief);
  const atNexus = nexusHeadline(brief);
  const swing = isGoldKnown(brief) ? bare(swingOfPlay(play.leadBefore, brief)) : null;
  const meanwhile: Claim<Clause> | null = otherPlay && {
    fact: { kind: 'otherPlay', summary: summaryOf(otherPlay, brief), isEarlier: otherPlay.end < play.start },
    events: otherPlay.events,
  };
  const extra = sequel ?? meanwhile ?? contextOf(brief);
  const both = extra && swing && { ...extra, fact: withSwing(extra.fact, swing.fact) };
  // With the Nexus in sight, nobody cares about gold.
  const middles = atNexus && extra ? [extra] : [both, sequel ?? meanwhile ?? swing ?? extra];
  return {
    headline: { fact: atNexus ?? headline, events: play.events },
    opening: { fact: sentence, events: play.events.filter((event) => !sequel?.events.includes(event)) },
    middles: middles.filter((middle) => middle !== null),
    spare: swing ? [swing] : [],
    news,
  };
}

/** Ways to tell the moment, fullest first. A gap is always admitted, and news outranks what to watch. */
export function draftsOf(brief: Brief): { headline: Claim<Headline>; drafts: Claim[][] } {
  const gap = openGap(brief);
  if (gap) {
    const draft = [
      bare<Sentence>({ kind: 'gapOpen', at: gap.from }),
      bare<Sentence>({ kind: 'totalsUnsure' }),
    ];
    return { headline: bare<Headline>({ kind: 'gapHeadline' }), drafts: [draft] };
  }
  const { headline, opening, middles, spare, news } = brief.play
    ? playOutline(brief.play, brief)
    : lullOutline(brief);
  const admission = admissionOf(brief);
  const next = brief.outlook[0] && outlookClaim(brief.outlook[0], brief);
  const allNews = untoldNews(news, [opening], brief);
  const full = middles.map((middle) => {
    const untold = untoldNews(news, [opening, middle], brief);
    if (admission) return [opening, untold ? allNews! : middle, admission];
    return [opening, middle, untold ?? next].filter((claim) => claim !== undefined);
  });
  const must = admission ?? allNews;
  const seconds = must ? [must] : [...middles.slice(-1), ...spare];
  return { headline, drafts: [...full, ...seconds.map((second) => [opening, second])] };
}
