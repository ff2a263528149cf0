import { hasLostEvents, isGoldKnown, openGap } from '../../analysis/doubts';
import type { Play } from '../../analysis/plays';
import type { Stakes } from '../../analysis/stakes';
import { gainerOf, isBuilding, opposite } from '../../match/events';
import { gapSentence, tellOpenGap } from './tell-gap';
import { standingSentence, tellLull } from './tell-lull';
import { tellNews, untoldNews } from './tell-news';
import { outlookSentence } from './tell-outlook';
import { summaryOf, tellPlay } from './tell-play';
import { contextClause, leadClause } from './tell-stakes';
import { type Lead, type Voice } from './voice';

/** Two clauses as one sentence, without naming the same team twice in a row. */
function joined(first: string, second: string, { brief }: Voice): string {
  const team = Object.values(brief.tags).find((tag) => first.startsWith(`${tag} `));
  // By whole words, as KT may be playing SKT.
  const rest = team ? ` ${second}`.replace(` ${team}'s `, ' their ').slice(1) : second;
  return `${first}, and ${team && rest.startsWith(`${team} `) ? `they${rest.slice(team.length)}` : rest}`;
}

/** A fallen Nexus turret outranks whatever else the play held. */
function nexusHeadline({ brief, tag, pick }: Voice): string | null {
  const fall = brief.play?.events.findLast((event) => isBuilding(event) && event.structure === 'nexus');
  if (!fall) return null;
  const side = gainerOf(fall);
  const isGuarded = brief.state.standing.some(
    ({ owner, structure }) => owner !== side && structure === 'nexus',
  );
  // The other turret may have fallen in a gap, and a Nexus is safe again once its inhibitors are all back.
  const isShut = !isGuarded && brief.state[opposite(side)].openLanes.length === 0;
  if (isShut || (isGuarded && hasLostEvents(brief))) return `${tag(side)} reach the Nexus turrets`;
  if (brief.play?.kind === 'ace' && brief.play.winner === side)
    return isGuarded ? 'An ace, and one Nexus turret left' : 'An ace, and the Nexus is exposed';
  return isGuarded
    ? pick(`${tag(side)} reach the Nexus turrets`, 'One Nexus turret left')
    : pick(`${tag(side)} are at the Nexus`, 'The Nexus is exposed');
}

/** What happened, and the ways to say why it matters, fullest first. */
interface Story extends Lead {
  middles: string[];
  /** For when no middle fits. */
  spare: string[];
}

function lullStory(voice: Voice): Story {
  const { brief } = voice;
  const news = brief.news.find(({ kind }) => kind !== 'soul');
  const standing = isGoldKnown(brief) ? [standingSentence(voice)] : [];
  if (!news) return { ...tellLull(brief.subject, voice), middles: standing, spare: [] };
  return { ...tellNews(news, voice), middles: standing, spare: [] };
}

function playStory(play: Play & Stakes, voice: Voice): Story {
  const { otherPlay } = voice.brief;
  const { headline: told, sentence, sequel } = tellPlay(play, voice);
  const atNexus = nexusHeadline(voice);
  const lead = isGoldKnown(voice.brief) ? leadClause(play.leadBefore, voice) : null;
  const meanwhile =
    otherPlay &&
    `${otherPlay.end < play.start ? 'just before that,' : 'meanwhile,'} ${summaryOf(otherPlay, voice)}`;
  const extra = sequel ?? meanwhile ?? contextClause(voice);
  // With the Nexus in sight, nobody cares about gold.
  const middles =
    atNexus && extra
      ? [extra]
      : [extra && lead && joined(extra, lead, voice), sequel ?? meanwhile ?? lead ?? extra];
  return {
    headline: atNexus ?? told,
    sentence,
    middles: middles.filter((middle) => middle !== null),
    spare: lead ? [lead] : [],
  };
}

/** Ways to tell the moment, fullest first. A gap is always admitted, and news outranks what to watch. */
export function draftsOf(voice: Voice): { headline: string; drafts: string[][] } {
  const { brief } = voice;
  if (openGap(brief)) return tellOpenGap(voice);
  const { headline, sentence, middles, spare } = brief.play ? playStory(brief.play, voice) : lullStory(voice);
  const admission = gapSentence(brief);
  const next = brief.outlook.slice(0, 1).map((item) => outlookSentence(item, voice));
  const newsBeside = (middle = ''): string[] => untoldNews(`${sentence} ${middle}`, voice);
  const full = middles.map((middle) => {
    const news = newsBeside(middle);
    if (admission) return [sentence, news.length > 0 ? newsBeside()[0]! : middle, admission];
    return [sentence, middle, ...[...news, ...next].slice(0, 1)];
  });
  const musts = admission ? [admission] : newsBeside();
  const short = musts.length > 0 ? musts : [...middles.slice(-1), ...spare];
  return { headline, drafts: [...full, ...short.map((second) => [sentence, second])] };
}
