import type { Brief } from '../analysis/brief';
import { hasLostEvents, isGoldKnown, openGap } from '../analysis/doubts';
import { gainerOf, opposite } from '../match/events';
import { damageClaims } from './damage';
import { admissionOf } from './gaps';
import type { Headline } from './kinds/headlines';
import type { Clause, Sentence } from './kinds/sentences';
import { roomAfter } from './length';
import { lullOf } from './lull';
import type { Memory } from './memory';
import { missedClaims } from './missed';
import { newsClaim, newsHeadline, untoldNews } from './news';
import { outlookClaim } from './outlook';
import { playLead } from './play';
import { isNexusTurret } from './spoils';
import { contextOf } from './stakes';
import { bare, type Claim } from './statement';
import { summaryOf } from './summary';
import { swingOfPlay, withSwing } from './swing';

export interface Outline {
  headline: Claim<Headline>;
  /** What the card must say, in order. */
  essentials: Claim[];
  /** The rest, most telling first. Each is a list of ways to say one thing, fullest first. */
  extras: Claim[][];
  /** Goes last if it goes at all. A gap is always admitted. */
  closing: { claim: Claim; isEssential: boolean } | null;
}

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

/** Damage that the kill feed would not lead anyone to expect. */
const SURPRISES = ['baronHit', 'turretHit', 'killTaken'];

type Body = Omit<Outline, 'closing'>;

/** Adds the news and the big events that some claims leave out. */
function withWhatIsOwed(told: Claim[], headline: Headline | null, brief: Brief, news = brief.news): Claim[] {
  const claims = [...told, ...missedClaims(brief, told, headline?.kind === 'firstBloodHeadline')];
  return [...claims, ...[untoldNews(news, claims, brief) ?? []].flat()];
}

function playOutline(play: NonNullable<Brief['play']>, brief: Brief): Body {
  const { otherPlay } = brief;
  const { sentence, sequel, ...lead } = playLead(play, brief);
  const atNexus = nexusHeadline(brief);
  const headline = atNexus ?? lead.headline;
  const opening = { fact: sentence, events: play.events.filter((event) => !sequel?.events.includes(event)) };
  // With the Nexus in sight, nobody cares about gold.
  const swing = isGoldKnown(brief) && !atNexus ? swingOfPlay(play.leadBefore, brief) : null;
  const meanwhile: Claim<Clause> | null = otherPlay && {
    fact: { kind: 'otherPlay', summary: summaryOf(otherPlay, brief), isEarlier: otherPlay.end < play.start },
    events: otherPlay.events,
  };
  const second = sequel ?? meanwhile;
  const whole = withWhatIsOwed(second ? [opening, second] : [opening], headline, brief);
  // Whatever was big in the second sentence comes back, in fewer words, as owed.
  const fits = roomAfter([bare(headline), ...whole, ...[admissionOf(brief) ?? []].flat()], brief) >= 0;
  const essentials = fits ? whole : withWhatIsOwed([opening], headline, brief);
  const damage = damageClaims(play, brief);
  const surprises = damage.filter(({ fact }) => SURPRISES.includes(fact.kind));
  const reasons = [
    ...surprises,
    contextOf(brief) ?? [],
    damage.filter((claim) => !surprises.includes(claim)),
  ].flat();
  const [first, ...others] = reasons;
  const swung = first &&
    swing &&
    !sequel &&
    first.fact.kind !== 'killTaken' && { ...first, fact: withSwing(first.fact, swing) };
  const extras = swung
    ? [[swung, first], ...others.map((reason) => [reason])]
    : [...reasons, ...(swing ? [bare(swing)] : [])].map((claim) => [claim]);
  return {
    headline: { fact: headline, events: play.events },
    essentials,
    extras: sequel && meanwhile ? [...extras, [meanwhile]] : extras,
  };
}

function lullOutline(brief: Brief, memory: Memory): Body {
  const news = brief.news.find(({ kind }) => kind !== 'soul');
  const { openers, topics, headlineOf } = lullOf(brief, memory);
  const told = [...(news ? [newsClaim(news, brief)] : []), ...openers];
  const owed = withWhatIsOwed(
    told,
    null,
    brief,
    brief.news.filter((other) => other !== news),
  );
  const essentials = owed.length > 0 ? owed : topics.slice(0, 1);
  return {
    headline: news ? bare(newsHeadline(news)) : headlineOf(essentials[0]!),
    essentials,
    extras: topics.filter((topic) => !essentials.includes(topic)).map((topic) => [topic]),
  };
}

/** All that could be said of a moment, before it is cut to a card. */
export function outlineOf(brief: Brief, memory: Memory): Outline {
  const gap = openGap(brief);
  if (gap) {
    const essentials = [
      bare<Sentence>({ kind: 'gapOpen', at: gap.from }),
      bare<Sentence>({ kind: 'totalsUnsure' }),
    ];
    return { headline: bare<Headline>({ kind: 'gapHeadline' }), essentials, extras: [], closing: null };
  }
  const body = brief.play ? playOutline(brief.play, brief) : lullOutline(brief, memory);
  const admission = admissionOf(brief);
  if (admission) return { ...body, closing: { claim: admission, isEssential: true } };
  const next = brief.outlook
    .map((outlook) => outlookClaim(outlook, brief))
    .find(({ fact }) => !memory.knows(fact));
  return { ...body, closing: next ? { claim: next, isEssential: false } : null };
}
