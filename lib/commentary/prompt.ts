import type { Brief } from '../analysis/brief';
import { goldLead, type TeamState } from '../analysis/state';
import type { Prompt } from '../engines/engine';
import { clockOf, formatClock } from '../match/clock';
import { SIDES } from '../match/events';
import { describeEvent } from './describe-event';
import { narrate, type Level } from './narrator/narrate';
import { outlookSentence } from './narrator/tell-outlook';
import { edgeClause, leaderOf } from './narrator/tell-stakes';
import { voiceOf } from './narrator/voice';
import { roughGold } from './words';

export interface PromptOptions {
  level: Level;
  /** A BCP 47 tag. */
  language: string;
  question?: string;
}

export const MAX_QUESTION_LENGTH = 200;
const TOKEN_BUDGET = 600;

/** Errs high: names, digits and non-Latin text take far more tokens than English prose does. */
const estimateTokens = (text: string): number =>
  new TextEncoder().encode(text).length / 4.4 + (text.match(/[^\sa-z]/g)?.length ?? 0) * 0.42;

function instructions({ level, language, question }: PromptOptions): string {
  const languageName = new Intl.DisplayNames('en', { type: 'language' }).of(language);
  return [
    'You are a League of Legends analyst for a viewer watching a replay.',
    question
      ? "Answer the viewer's question in at most three short sentences. If the facts do not answer it, say so."
      : 'In two or three short sentences, say what just happened, why it matters and what to watch next.',
    'Use only the facts given and, if there is one, what the picture plainly shows.',
    'Never guess at cooldowns or spells. Never name the event, the year, who wins or what happens later, even if asked.',
    level === 'newcomer'
      ? 'The viewer is new to the game: explain terms in passing.'
      : 'The viewer knows the game.',
    `Write plain text in ${languageName}, with names exactly as given.`,
  ].join(' ');
}

function teamLine(team: TeamState, side: string): string {
  const players = team.players.map(
    ({ name, champion, life }) => `${name} (${champion}${life === 'dead' ? ', dead' : ''})`,
  );
  const { kills, towers, inhibitors, dragons, barons } = team;
  const totals = Object.entries({ kills, turrets: towers, inhibitors, dragons, Barons: barons })
    .filter(([, count], index) => index < 2 || count > 0)
    .map(([name, count]) => `${name} ${count}`);
  return `${team.tag}, ${side} side: ${players.join(', ')}. So far: ${totals.join(', ')}.`;
}

/** The brief in plain words. It names no tournament, date or patch by which a model could recall the result. */
export function promptOf(brief: Brief, options: PromptOptions): Prompt {
  const { state, play } = brief;
  const voice = voiceOf(brief);
  const lead = goldLead(state);
  const leader = leaderOf(lead, brief.now);
  const system = instructions(options);
  const question = options.question?.replace(/\s+/g, ' ').trim().slice(0, MAX_QUESTION_LENGTH);

  const opening = [
    `Game clock: ${formatClock(brief.now / 1000)}.`,
    ...SIDES.map((side) => teamLine(state[side], side)),
    leader ? `${brief.tags[leader]} lead by about ${roughGold(lead)} gold.` : 'Gold is about even.',
    `Now: ${narrate(brief)
      .sentences.slice(0, play ? 2 : 1)
      .join(' ')}`,
  ];
  const watch = brief.outlook.slice(0, 2).map((outlook) => `Next: ${outlookSentence(outlook, voice)}.`);
  const setUp = (play?.edges ?? []).map((edge) => `Set-up: ${edgeClause(edge, voice)}.`);
  const events = (play?.events ?? []).map((event) => `${clockOf(event)} ${describeEvent(event, brief)}.`);
  const closing = question ? [`Question: ${question}`] : [];

  // Detail is added while there is room, most useful first and the newest events before the oldest.
  const kept = new Set<string>();
  for (const line of [
    ...watch.slice(0, 1),
    ...setUp.slice(0, 1),
    ...events.toReversed(),
    ...setUp,
    ...watch,
  ]) {
    if (estimateTokens([system, ...opening, ...kept, line, ...closing].join('\n')) > TOKEN_BUDGET) break;
    kept.add(line);
  }
  const details = [...events, ...setUp, ...watch].filter((line) => kept.has(line));
  return { system, user: [...opening, ...details, ...closing].join('\n') };
}

export const promptText = ({ system, user }: Prompt): string => `${system}\n\n${user}`;
