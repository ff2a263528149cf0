// `npm run measure:story -- <folder of matches>...` clicks once a minute through each game, for docs/figures.md.
import { parseArgs } from 'node:util';
import { isBuilding, isKill, isMonster, type MajorEvent, isMajor } from '../../lib/match/events';
import type { Game } from '../../lib/match/game';
import { storyAfter, type ReadCard } from '../../lib/story/follow';
import { wordCount } from '../../lib/story/length';
import type { Statement } from '../../lib/story/statement';
import { say, statementsFor } from '../../lib/wording/say';
import { readCorpus } from '../fit/corpus';
import { cameTrue } from './outcomes';

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { alone: { type: 'boolean' }, verbose: { type: 'boolean' } },
});
if (positionals.length === 0) throw new Error('Give a folder of matches.');

const SAYS_NOTHING = ['takingPositions', 'wavesOut', 'totalsUnsure'];
const tallies = new Map<string, [yes: number, all: number]>();
const patterns = new Map<string, number>();
const times: number[] = [];

function count(name: string, isSo: boolean, weight = 1): void {
  const [yes, all] = tallies.get(name) ?? [0, 0];
  tallies.set(name, [yes + (isSo ? weight : 0), all + weight]);
}

/** What a sentence must say to have told a big event. Null for any other. */
function wordsFor(event: MajorEvent, game: Game): [string, RegExp] | null {
  if (event === game.events.find((other) => isKill(other) && other.player))
    return ['first bloods', /first blood/i];
  if (isBuilding(event)) return event.structure === 'inhibitor' ? ['inhibitors', /inhibitor/] : null;
  if (!isMonster(event)) return null;
  if (event.monster === 'baron') return ['Barons', /Baron/];
  return event.monster === 'dragon' || event.monster === 'elder' ? ['dragons', /dragon|soul/i] : null;
}

/** A sentence with its names, champions, lanes and numbers blanked. */
function patternOf(text: string, { tags, players }: Game): string {
  const names = [...Object.values(tags), ...players.flatMap(({ name, champion }) => [name, champion])];
  return names
    .sort((a, b) => b.length - a.length)
    .reduce((rest, name) => rest.replaceAll(name, 'X'), text)
    .replace(/\d[\d.:]*k?|\b(?:one|two|three|four|five|six|seven|eight|nine|ten)\b/gi, 'N')
    .replace(/\b(?:top|mid|bottom)\b/g, 'L');
}

function measure(game: Game): void {
  const read: ReadCard[] = [];
  const said: { statement: Statement; text: string }[] = [];
  for (let clock = 60; clock * 1000 < game.endsAt; clock += 60) {
    const start = performance.now();
    const { brief, story } = storyAfter(game, clock, values.alone ? [] : read);
    times.push(performance.now() - start);
    read.push({ gameSeconds: clock, story });
    const lines = story.statements.map((statement) => ({ statement, text: say(statement, game) }));
    count(
      'Cards that say that nothing happened',
      story.statements.some(({ kind }) => SAYS_NOTHING.includes(kind)),
    );
    count(
      'Cards that lead with an item or wards',
      /itemCompleted|wardsCleared/.test(story.statements[0]!.kind),
    );
    for (const { text } of lines) {
      count(
        'Sentences said twice in a game',
        said.some((earlier) => earlier.text === text),
      );
      patterns.set(patternOf(text, game), (patterns.get(patternOf(text, game)) ?? 0) + 1);
    }
    said.push({ statement: story.headline, text: say(story.headline, game) }, ...lines);
    const taught = statementsFor(story, 'newcomer')
      .map((statement) => say(statement, game, { level: 'newcomer' }))
      .join(' ');
    const glosses = wordCount((taught.match(/\(.*?\)/g) ?? []).join(' '));
    count("A newcomer's words that are definitions", true, glosses);
    count("A newcomer's words that are definitions", false, wordCount(taught) - glosses);

    const [next] = brief.outlook;
    const outcome = next ? cameTrue(next, game, brief.now) : null;
    if (outcome !== null) count(`Right: ${next!.kind}`, outcome);
  }
  const lastClick = 1000 * (read.at(-1)?.gameSeconds ?? 0);
  for (const event of game.events.filter(isMajor).filter(({ timestamp }) => timestamp <= lastClick)) {
    const [name, words] = wordsFor(event, game) ?? [];
    const tells = ({ statement, text }: (typeof said)[number]): boolean =>
      words!.test(text) && statement.events.some(({ timestamp }) => timestamp === event.timestamp);
    if (name) count(`Told: ${name}`, said.some(tells));
  }
}

const games = (await Promise.all(positionals.map(readCorpus)))
  .flat()
  .filter(({ game }) => game.truncatedAt === null);
games.forEach(({ game }) => measure(game));
const ranked = [...patterns].sort((a, b) => b[1] - a[1]);
ranked.forEach(([, times], rank) => count('Sentences of the top 20 patterns', rank < 20, times));
console.log(`${games.length} games, ${times.length} cards`);
for (const [name, [yes, all]] of [...tallies].sort())
  console.log(`${name}: ${yes} of ${all} (${((100 * yes) / all).toFixed(1)}%)`);
times.sort((a, b) => a - b);
const at = (share: number): string => times[Math.floor(share * times.length)]!.toFixed(1);
console.log(`Brief and story: median ${at(0.5)} ms, 99th percentile ${at(0.99)} ms`);
if (values.verbose)
  console.log(
    ranked
      .slice(0, 30)
      .map(([pattern, times]) => `${times} ${pattern}`)
      .join('\n'),
  );
