import type { PlayerState } from '../analysis/state';
import type { Prompt } from '../engines/engine';
import { formatClock } from '../match/clock';
import { SIDES, type Side } from '../match/events';
import { itemAt } from '../match/names/items';
import type { Statement } from '../story/statement';
import { say, type Level } from '../wording/say';
import { abilitiesOf } from './abilities';
import type { Grounds } from './grounds';
import { isEnglishTag, TWIN_MARK } from './guard/twin';
import { anonymous } from './question';
import { PICKS, SPOILER } from './reply';
import { playerSlot, slottedCast, teamSlot } from './slots';

export interface PromptOptions {
  level: Level;
  /** A BCP 47 tag. */
  language: string;
  /** What champions, abilities and items are called in it, by English name. */
  localNames?: Record<string, string>;
  /** Up to about 2B parameters. Such a model mixes up rosters, makes up abilities and cannot be trusted to translate. */
  small?: boolean;
  question?: string;
  /** The card's earlier questions, oldest first. */
  earlier?: { question: string; answer: string }[];
}

const EARLIER = { most: 3, longestAnswer: 400 };

const ROLE =
  'You are a League of Legends analyst. A viewer has paused a pro game and has read the facts. Teams and players are slots such as [Blue] and [Red2]: write them exactly so.';

/** What the guard lets through. A model that is not told loses most of its take. */
const RULES = `A strict filter deletes any sentence that breaks these rules:
- Present tense, plain literal words, at most 28 words. No numbers, idioms or hype.
- Do not retell events, scores or who is dead. Never mention winning, losing, ending or closing the game, the Nexus, a comeback, or what will happen.
- Say what champions, abilities, items and objectives do in general, with verbs such as lets, gives, makes, forces, helps: "Ashe's arrow starts fights from long range, which makes it hard for Syndra to farm alone."
- Nobody knows which abilities were used or are ready. When one champion or ability acts on another champion, say can: "Charm can stop Zed's dive."
- Follow a slot with can, could, may, should, want to or need to: "[Red] want to group around Orianna, so [Blue] need to spread out and trade turrets." Never with is, are, has, cannot or another verb.
- You may lean on a true fact in these forms: "With Baron buff, [Red] can…", "With [Blue3] dead, …", "[Red]'s gold lead lets them…", "[Red4]'s Infinity Edge makes…".
- Avoid: still, just, only, already, again, another, first, last, never.`;

const TASK = `Write two sentences that follow on from the facts and add what they cannot, as a sharp caster would:
1. Why the play in the facts works or matters, through a champion who is in it. With no play, the key matchup.
2. What one team wants next, and the other's best answer.
Each must hold one idea, read well aloud, and fit this game and no other. Name at most one ability in each, and say whose it is and what it does. Plan nothing around a champion who is dead. Leave out what you are unsure of, and details that change between seasons, such as a dragon's bonus.`;

const SMALL_TASK =
  'Write two short sentences on what each team should do next. Start the first with "[Blue] want to" and the second with "[Red] need to". Use no numbers, and do not say who wins.';

const PICK_TASK = `If the question asks who wins or what happens later, reply ${SPOILER} and nothing else. Otherwise reply "${PICKS}" and the numbers of up to three facts that answer it, such as "${PICKS} 2, 5", or "${PICKS} none".`;

export const hasTwins = ({ language, small }: PromptOptions): boolean => !small && !isEnglishTag(language);

const languageName = (language: string): string | undefined =>
  new Intl.DisplayNames('en', { type: 'language' }).of(language);

export function formatOf(options: PromptOptions): string {
  const plain = 'Plain text, one sentence a line, with no preamble.';
  if (!hasTwins(options)) return plain;
  return `${plain} On each line write the sentence in English, then " ${TWIN_MARK} ", then its faithful translation into ${languageName(options.language)}, as one sentence with the same slots.`;
}

const coreItemsOf = ({ items }: PlayerState, grounds: Grounds): string[] =>
  items.flatMap((id) => itemAt(grounds, id) ?? []).flatMap(({ kind, name }) => (kind === 'core' ? name : []));

function playerLine(player: PlayerState, grounds: Grounds): string {
  const { id, champion, role, level, life } = player;
  const abilities = abilitiesOf(champion, grounds.patch);
  const built = coreItemsOf(player, grounds);
  return [
    `${playerSlot(id)} ${[champion, role, `level ${level}`, life === 'dead' && 'dead'].filter(Boolean).join(', ')}.`,
    ...(abilities.length > 0 ? [`${abilities.join(', ')}.`] : []),
    ...(built.length > 0 ? [`Items: ${built.join(', ')}.`] : []),
  ].join(' ');
}

function teamLines(side: Side, grounds: Grounds): string[] {
  const { totals, holds } = grounds.teams[side];
  const standing = [
    ...Object.entries(totals).map(([name, count]) => `${name} ${count}`),
    ...holds.map((thing) => `has ${thing}`),
  ];
  return [
    [teamSlot(side), standing.join(', ')].filter(Boolean).join(': '),
    ...grounds.players.flatMap((player) => (player.side === side ? playerLine(player, grounds) : [])),
  ];
}

function goldLine(goldLead: number): string {
  const lead = Math.round(goldLead / 1000);
  if (lead === 0) return 'Gold is about even.';
  return `${teamSlot(lead > 0 ? 'blue' : 'red')} lead by about ${Math.abs(lead)}k gold.`;
}

function stateLines(grounds: Grounds): string[] {
  const { clock, players, goldLead } = grounds;
  const about =
    players.length > 0
      ? 'Abilities are in the order passive, Q, W, E, R.'
      : 'Only its scoreboard is known: name no champion unless you are sure of it from the picture, and never in a sentence with a slot.';
  return [
    `The game${clock === null ? '' : ` at ${formatClock(clock)}`}. ${about}`,
    ...SIDES.flatMap((side) => teamLines(side, grounds)),
    ...(goldLead === null ? [] : [goldLine(goldLead)]),
  ];
}

function nameLines(grounds: Grounds, { localNames = {} }: PromptOptions): string[] {
  const named = grounds.players.flatMap((player) => [
    player.champion,
    ...abilitiesOf(player.champion, grounds.patch),
    ...coreItemsOf(player, grounds),
  ]);
  const pairs = [...new Set(named)]
    .filter((name) => (localNames[name] ?? name) !== name)
    .map((name) => `${name} = ${localNames[name]}`);
  return pairs.length > 0 ? [`Names to use in the translation: ${pairs.join('; ')}.`] : [];
}

function questionLines(grounds: Grounds, { question = '', earlier = [] }: PromptOptions): string[] {
  return [
    ...earlier
      .slice(-EARLIER.most)
      .flatMap((turn) => [
        `Earlier question: ${anonymous(turn.question, grounds)}`,
        `Earlier answer: ${anonymous(turn.answer, grounds, EARLIER.longestAnswer)}`,
      ]),
    `The viewer's question: ${anonymous(question, grounds)}`,
  ];
}

/**
 * It names no team, player, event, year or patch by which a model could recall the result. A small model writes about
 * whatever it read last, so the task comes last.
 */
export function promptOf(grounds: Grounds, options: PromptOptions): Prompt {
  const cast = slottedCast(grounds);
  const worded = (statement: Statement): string => say(statement, cast);
  const isQuestion = Boolean(options.question?.trim());
  const facts = isQuestion
    ? [
        'Facts:',
        ...grounds.offered().map((statement, index) => `${index + 1}. ${worded(statement)}`),
        '',
        ...questionLines(grounds, options),
      ]
    : ['Facts that the viewer has read:', ...grounds.told.map(worded)];
  if (options.small)
    return { system: ROLE, user: [...facts, '', isQuestion ? PICK_TASK : SMALL_TASK].join('\n') };

  const system = [
    ROLE,
    RULES,
    '- Only if you are given a picture, one sentence may begin "The picture shows" and say where champions stand.',
    ...(options.level === 'newcomer'
      ? ['The viewer is new to the game: say what a term or an ability means as you use it.']
      : []),
    formatOf(options),
  ];
  const task = isQuestion
    ? `${PICK_TASK} On the next lines, add one or two full sentences that answer what those facts cannot.`
    : TASK;
  const user = [...stateLines(grounds), ...nameLines(grounds, options), '', ...facts, '', task];
  return { system: system.join('\n'), user: user.join('\n') };
}

/** Holds a small model to its task, in engines that can. */
export function grammarOf({ small, question }: PromptOptions): string | undefined {
  if (!small) return undefined;
  return question?.trim()
    ? `root ::= "${SPOILER}" | "${PICKS} " ("none" | n (", " n)? (", " n)?)\nn ::= [1-9] [0-9]?`
    : `root ::= "[Blue] want to" words ".\\n[Red] need to" words "."\nwords ::= (","? " " (slot | [A-Za-z'-]+))+\nslot ::= "[" ("Blue" | "Red") [1-5]? "]" "'s"?`;
}

export const promptText = ({ system, user }: Prompt): string => `${system}\n\n${user}`;
