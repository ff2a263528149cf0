import type { Brief } from '../../analysis/brief';
import { gainerOf, isBuilding } from '../../match/events';
import { wordCount } from '../words';
import { explainTerms } from './glossary';
import { standingSentence, tellLull } from './tell-lull';
import { outlookSentence } from './tell-outlook';
import { summaryOf, tellPlay } from './tell-play';
import { contextClause, leadClause } from './tell-stakes';
import { voiceOf, type Level, type Voice } from './voice';

export type { Level };

export interface Narration {
  /** Without a full stop. */
  headline: string;
  sentences: string[];
}

export const MAX_WORDS = 70;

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
  if (brief.play?.kind === 'ace' && brief.play.winner === side)
    return isGuarded ? 'An ace, and one Nexus turret left' : 'An ace, and the Nexus is exposed';
  return isGuarded
    ? pick(`${tag(side)} reach the Nexus turrets`, 'One Nexus turret left')
    : pick(`${tag(side)} are at the Nexus`, 'The Nexus is exposed');
}

/** Ways to tell the moment, fullest first. */
function draftsOf(voice: Voice): { headline: string; drafts: string[][] } {
  const { subject, play, otherPlay, outlook } = voice.brief;
  const next = outlook.slice(0, 1).map((item) => outlookSentence(item, voice));
  if (!play) {
    const { headline, sentence } = tellLull(subject, voice);
    const standing = standingSentence(voice);
    return {
      headline,
      drafts: [
        [sentence, standing, ...next],
        [sentence, standing],
      ],
    };
  }
  const { headline: told, sentence, sequel } = tellPlay(play, voice);
  const atNexus = nexusHeadline(voice);
  const headline = atNexus ?? told;
  const lead = leadClause(play.leadBefore, voice);
  const meanwhile =
    otherPlay &&
    `${otherPlay.end < play.start ? 'just before that,' : 'meanwhile,'} ${summaryOf(otherPlay, voice)}`;
  const extra = sequel ?? meanwhile ?? contextClause(voice);
  // With the Nexus in sight, nobody cares about gold.
  const middles =
    atNexus && extra
      ? [extra]
      : [...(extra ? [joined(extra, lead, voice)] : []), sequel ?? meanwhile ?? lead];
  return {
    headline,
    drafts: [
      ...middles.map((middle) => [sentence, middle, ...next]),
      [sentence, middles.at(-1)!],
      [sentence, lead],
    ],
  };
}

/** Capitalises a sentence unless it opens with a name, which keeps the spelling that its owner chose. */
function finish(sentence: string, names: string[]): string {
  const opensWithName = names.some(
    (name) => sentence.startsWith(name) && /^[ ',]/.test(sentence.slice(name.length)),
  );
  return `${opensWithName ? sentence.charAt(0) : sentence.charAt(0).toUpperCase()}${sentence.slice(1)}.`;
}

/** A headline and two or three sentences, written from the brief with no model. */
export function narrate(brief: Brief, level: Level = 'fan'): Narration {
  const { headline, drafts } = draftsOf(voiceOf(brief, level));
  const names = [...brief.players.map((player) => player.name), ...Object.values(brief.tags)];
  const plain = drafts.map((draft) => draft.map((sentence) => finish(sentence, names)));
  // A newcomer would rather lose a detail than meet an unexplained term.
  const candidates = [
    ...(level === 'newcomer' ? plain.map((draft) => explainTerms(draft, names)) : []),
    ...plain,
  ];
  const fits = (sentences: string[]): boolean => wordCount([headline, ...sentences].join(' ')) <= MAX_WORDS;
  return { headline, sentences: candidates.find(fits) ?? plain.at(-1)! };
}

export const narrationText = ({ headline, sentences }: Narration): string =>
  [`${headline}.`, ...sentences].join(' ');
