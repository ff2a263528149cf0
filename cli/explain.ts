import { Command, Option } from 'commander';
import type { Brief } from '../lib/analysis/brief';
import { unsureOf } from '../lib/analysis/doubts';
import type { TeamState } from '../lib/analysis/state';
import { groundsOf } from '../lib/take/grounds';
import { promptOf, promptText } from '../lib/take/prompt';
import { clockOf, formatClock } from '../lib/match/clock';
import { coverageAt } from '../lib/match/cut';
import type { GameEvent } from '../lib/match/events';
import { InputError, type Game } from '../lib/match/game';
import { storyAfter, type ReadCard } from '../lib/story/follow';
import type { Story } from '../lib/story/story';
import { parseTypedClock, type ClockFault } from '../lib/sync/typed-clock';
import { describeEvent } from '../lib/wording/describe-event';
import type { Language } from '../lib/wording/language';
import { languageFor } from '../lib/wording/language-codes';
import { loadLanguage, WRITTEN_LANGUAGES } from '../lib/wording/load-language';
import { narrationText, type Level } from '../lib/wording/narrate';
import { say, statementsFor, tell } from '../lib/wording/say';
import { openBundle } from './bundle-on-disk';
import { findGame } from './find-game';
import { languageOption } from './language-option';

const CLOCK_FAULTS: Record<ClockFault, string> = {
  empty: 'is empty',
  ambiguous: 'is ambiguous: give minutes and two digits of seconds',
  'out-of-range': 'is out of range',
  unreadable: 'is not a time',
};

const NOT_LIVE = {
  over: 'The game is over by this point on the clock.',
  unrecorded: 'The timeline is truncated before this point, so there is nothing to explain.',
};

export function parseClocks(list: string): number[] {
  const typed = list.split(/[,，、،]/).filter((entry) => entry.trim());
  return (typed.length > 0 ? typed : ['']).map((entry) => {
    const clock = parseTypedClock(entry);
    if ('seconds' in clock) return clock.seconds;
    throw new InputError(`The clock "${entry.trim()}" ${CLOCK_FAULTS[clock.fault]}. Write it like 24:29.`);
  });
}

interface Reader {
  level: Level;
  /** Of the facts: English, where only a take can be in the language asked for. */
  language: Language;
  takeLanguage: string;
}

function notLive(coverage: keyof typeof NOT_LIVE, { code, ui }: Language): string {
  return code === 'en' ? NOT_LIVE[coverage] : `${ui[`panel.notice.${coverage}.what`]}.`;
}

const stampOf = ({ type, timestamp }: GameEvent): object => ({ type, timestamp });

function teamJson({ tag, kills, towers, inhibitors, dragons, barons, gold, players }: TeamState): object {
  const roster = players.map(({ name, champion, kills, deaths, assists, level, items, farm }) => {
    return { name, champion, kills, deaths, assists, level, items, cs: farm };
  });
  return { tag, kills, towers, inhibitors, dragons, barons, gold, players: roster };
}

function statementsJson(brief: Brief, story: Story, reader: Reader): object[] {
  return [story.headline, ...statementsFor(story, reader.level)].map((statement) => ({
    kind: statement.kind,
    text: say(statement, brief, reader),
    events: statement.events,
  }));
}

function asJson(brief: Brief, story: Story, commentary: string, coverage: string, reader: Reader): string {
  const { level, language, takeLanguage } = reader;
  const { state, play, event, nearestEvent } = brief;
  return JSON.stringify({
    clock: formatClock(brief.now / 1000),
    coverage,
    nearestEvent: nearestEvent && stampOf(nearestEvent),
    event: event && { ...stampOf(event), text: describeEvent(event, brief, language) },
    state: { blue: teamJson(state.blue), red: teamJson(state.red) },
    gaps: brief.gaps,
    unsure: unsureOf(brief),
    play: play && { kind: play.kind, underWay: play.underWay, events: play.events.map(stampOf) },
    winChance: Number(brief.winChance.toFixed(4)),
    commentary,
    statements: coverage === 'live' ? statementsJson(brief, story, reader) : [],
    prompt: promptText(promptOf(groundsOf(brief, story.statements), { level, language: takeLanguage })),
  });
}

function asText(brief: Brief, commentary: string, language: Language): string {
  const { blue, red } = brief.state;
  const events = brief.play?.events ?? (brief.event ? [brief.event] : []);
  const doubt = unsureOf(brief).includes('kills') ? ' (at least: the timeline has a gap)' : '';
  return [
    `${formatClock(brief.now / 1000)}  ${blue.tag} ${blue.kills}-${red.kills} ${red.tag}${doubt}`,
    commentary,
    ...events.map((event) => `  ${clockOf(event)}  ${describeEvent(event, brief, language)}`),
  ].join('\n');
}

interface Options {
  at: string;
  json?: boolean;
  follow?: boolean;
  level: Level;
  language: string;
}

async function readerOf({ level, language: tag }: Options): Promise<Reader> {
  const code = languageFor(tag) ?? tag;
  const language = await loadLanguage(code);
  if (language.code !== code)
    console.error(
      `Warning: The facts are not written in "${tag}", so they are in English. They are written in ${WRITTEN_LANGUAGES.join(', ')}.`,
    );
  return { level, language, takeLanguage: code };
}

function explainAt(game: Game, clocks: number[], { json, follow }: Options, reader: Reader): string[] {
  const read: ReadCard[] = [];
  return clocks.map((clock) => {
    const { brief, story } = storyAfter(game, clock, follow ? read : []);
    read.push({ gameSeconds: clock, story });
    const coverage = coverageAt(game, clock);
    const commentary =
      coverage === 'live' ? narrationText(tell(story, brief, reader)) : notLive(coverage, reader.language);
    return json
      ? asJson(brief, story, commentary, coverage, reader)
      : asText(brief, commentary, reader.language);
  });
}

export function explainCommand(): Command {
  const level = new Option('--level <level>', 'who the commentary is for')
    .choices(['fan', 'newcomer'])
    .default('fan');
  return new Command('explain')
    .description('explain moments of a game, without spoiling it')
    .argument('<source...>', 'a YouTube link, a Riot game id, or one or two Riot files (.json or .json.gz)')
    .requiredOption('--at <clocks>', 'game clock, or several with commas: 24:29,25:00')
    .option('--json', 'one line of JSON a moment')
    .option('--follow', 'tell each clock to a viewer who has read the cards before it')
    .addOption(level)
    .addOption(languageOption())
    .action(async (sources: string[], options: Options) => {
      const clocks = parseClocks(options.at);
      const game = await findGame(sources, openBundle());
      const moments = explainAt(game, clocks, options, await readerOf(options));
      console.log(moments.join(options.json ? '\n' : '\n\n'));
    });
}
