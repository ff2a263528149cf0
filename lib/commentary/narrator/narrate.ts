import type { Brief } from '../../analysis/brief';
import { wordCount } from '../words';
import { explainTerms } from './glossary';
import { standingSentence, tellLull } from './tell-lull';
import { outlookSentence } from './tell-outlook';
import { summaryOf, tellPlay } from './tell-play';
import { contextClause, leadClause } from './tell-stakes';
import { voiceOf, type Voice } from './voice';

export type Level = 'fan' | 'newcomer';

export interface Narration {
  /** Without a full stop. */
  headline: string;
  sentences: string[];
}

export const MAX_WORDS = 70;

/** Two clauses as one sentence, without naming the same team twice in a row. */
function joined(first: string, second: string, { brief }: Voice): string {
  const team = Object.values(brief.tags).find((tag) => first.startsWith(`${tag} `));
  const rest = team ? second.replace(`${team}'s `, 'their ') : second;
  return `${first}, and ${team && rest.startsWith(`${team} `) ? `they${rest.slice(team.length)}` : rest}`;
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
  const { headline, sentence, sequel } = tellPlay(play, voice);
  const lead = leadClause(play.leadBefore, voice);
  const meanwhile =
    otherPlay &&
    `${otherPlay.end < play.start ? 'just before that,' : 'meanwhile,'} ${summaryOf(otherPlay, voice)}`;
  const extra = sequel ?? meanwhile ?? contextClause(voice);
  const middles = [...(extra ? [joined(extra, lead, voice)] : []), sequel ?? lead];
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
  const { headline, drafts } = draftsOf(voiceOf(brief));
  const names = [...brief.players.map((player) => player.name), ...Object.values(brief.tags)];
  const plain = drafts.map((draft) => draft.map((sentence) => finish(sentence, names)));
  // A newcomer would rather lose a detail than meet an unexplained term.
  const glosses = level === 'newcomer' ? [2, 1, 0] : [0];
  const whole = plain.filter((draft) => draft.length === 3);
  const candidates = [
    ...glosses.filter(Boolean).flatMap((most) => whole.map((draft) => explainTerms(draft, most, names))),
    ...glosses.flatMap((most) => plain.map((draft) => explainTerms(draft, most, names))),
  ];
  const fits = (sentences: string[]): boolean => wordCount([headline, ...sentences].join(' ')) <= MAX_WORDS;
  return { headline, sentences: candidates.find(fits) ?? plain.at(-1)! };
}

export const narrationText = ({ headline, sentences }: Narration): string =>
  [`${headline}.`, ...sentences].join(' ');
