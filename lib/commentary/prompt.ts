import type { Brief } from '../analysis/brief';
import { hasLostEvents, isGoldKnown } from '../analysis/doubts';
import type { TeamState } from '../analysis/state';
import type { Prompt } from '../engines/engine';
import { clockOf, formatClock } from '../match/clock';
import { SIDES } from '../match/events';
import { describeEvent } from '../wording/describe-event';
import { narrate, type Level } from '../wording/narrate';
import { outlookClaim } from '../story/outlook';
import { edgeClaim } from '../story/stakes';
import { goldStanding } from '../story/standing';
import type { Claim } from '../story/statement';
import { stated } from '../story/variety';
import { say } from '../wording/say';

export interface PromptOptions {
  level: Level;
  /** A BCP 47 tag. */
  language: string;
  question?: string;
  /** Up to about 2B parameters. Given rosters and events, such a model recites them or mixes them up. */
  small?: boolean;
}

export const MAX_QUESTION_LENGTH = 200;
const TOKEN_BUDGET = 600;
const TASK = [
  'Retell the story in three short sentences: what happened, why it matters and what to watch next.',
  // Without these two, a 3B model often recites the rosters and scores in place of the story.
  'Keep its facts, names and numbers.',
  'Do not recite the background or its times.',
].join(' ');
const QUESTION_TASK = 'Answer this in at most three short sentences, or say that the facts do not tell: ';

const bytesOf = (text: string): number => new TextEncoder().encode(text).length;

/** Errs high: names, digits and non-Latin text take far more tokens than English prose does. */
const estimateTokens = (text: string): number =>
  bytesOf(text) / 4.4 + (text.match(/[^\sa-z]/g)?.length ?? 0) * 0.52;

const nameOf = (language: string): string | undefined =>
  new Intl.DisplayNames('en', { type: 'language' }).of(language);

function smallModelTask({ language }: PromptOptions): string {
  const verb = /^en\b/.test(language) ? 'Reword this lightly' : `Translate this into ${nameOf(language)}`;
  return `${verb}, in three sentences. Keep every fact, name and number, and add nothing.`;
}

function systemPrompt({ level, language }: PromptOptions): string {
  return [
    'You are a League of Legends commentator.',
    'Use only the facts given and, if there is one, what the picture plainly shows.',
    'Never guess at cooldowns or spells. Never name the event, the year, who wins or what happens later, even if asked.',
    ...(level === 'newcomer' ? ['The viewer is new to the game: explain terms in passing.'] : []),
    `Write plain text in ${nameOf(language)}, with names exactly as given.`,
  ].join(' ');
}

/** A question may be in any script, or be noise, so it is budgeted at the worst there is: a token a byte. */
function fitQuestion(question: string): string {
  const characters = [...question.replace(/\s+/g, ' ').trim()].slice(0, MAX_QUESTION_LENGTH);
  while (bytesOf(characters.join('')) > MAX_QUESTION_LENGTH) characters.pop();
  return characters.join('');
}

function teamLine(team: TeamState, side: string, isWhole: boolean): string {
  const players = team.players.map(
    ({ name, champion, life }) => `${name} (${champion}${life === 'dead' ? ', dead' : ''})`,
  );
  const { kills, towers, inhibitors, dragons, barons } = team;
  const totals = Object.entries({ kills, turrets: towers, inhibitors, dragons, Barons: barons })
    .filter(([, count], index) => index < 2 || count > 0)
    .map(([name, count]) => `${name} ${count}`);
  return `${team.tag}, ${side} side: ${players.join(', ')}.${isWhole ? ` So far: ${totals.join(', ')}.` : ''}`;
}

/**
 * The brief in plain words. It names no tournament, date or patch by which a model could recall the result.
 * A small model writes about whatever it read last, so the background comes first and the story and task last.
 */
export function promptOf(brief: Brief, options: PromptOptions): Prompt {
  const { state, play } = brief;
  const worded = (claim: Claim): string => say(stated(claim, brief), brief, 'fan');
  const system = systemPrompt(options);
  const question = fitQuestion(options.question ?? '');
  if (options.small && !question) {
    const story = narrate(brief, options.level).sentences.join(' ');
    return { system, user: `${smallModelTask(options)}\n\n${story}` };
  }
  // A last sentence that admits a gap or gives news must stay. What to watch is added only if there is room.
  const { sentences } = narrate(brief);
  const told = brief.gaps.length > 0 || brief.news.length > 0 ? sentences : sentences.slice(0, 2);

  const gold = worded({ fact: goldStanding(brief), events: [] });
  const background = [
    `Background at ${formatClock(brief.now / 1000)}:`,
    ...SIDES.map((side) => teamLine(state[side], side, !hasLostEvents(brief))),
    ...(isGoldKnown(brief) ? [gold] : []),
  ];
  const events = (play?.events ?? []).map((event) => `${clockOf(event)} ${describeEvent(event, brief)}.`);
  const setUp = (play?.edges ?? []).map((edge) => worded(edgeClaim(edge, brief)));
  const next = brief.outlook.slice(0, 1).map((outlook) => worded(outlookClaim(outlook, brief)));
  const task = question ? QUESTION_TASK : TASK;

  const compose = (kept: string[]): string => {
    const only = (lines: string[]): string[] => lines.filter((line) => kept.includes(line));
    const story = [...told, ...only(next).filter((line) => !told.includes(line))].join(' ');
    return [...background, ...only([...events, ...setUp]), '', `Story: ${story}`, '', task].join('\n');
  };
  // Detail is added while there is room, most useful first and the newest events before the oldest.
  const kept: string[] = [];
  for (const line of [...next, ...setUp.slice(0, 1), ...events.toReversed(), ...setUp.slice(1)]) {
    if (estimateTokens(`${system}\n\n${compose([...kept, line])}`) > TOKEN_BUDGET - bytesOf(question)) break;
    kept.push(line);
  }
  return { system, user: compose(kept) + question };
}

export const promptText = ({ system, user }: Prompt): string => `${system}\n\n${user}`;

export const instructionsOf = (options: PromptOptions): string[] => [
  systemPrompt(options),
  TASK,
  QUESTION_TASK,
  smallModelTask(options),
];
