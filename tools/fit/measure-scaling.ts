// `npm run measure:scaling -- <folder of matches>` tests the champions' scaling and roles against the pro games.
import { rateOf } from '../../cli/eval/statistics';
import { goldLead, stateOf } from '../../lib/analysis/state';
import { winChanceOf } from '../../lib/analysis/win-chance';
import { cutAt } from '../../lib/match/cut';
import type { Game } from '../../lib/match/game';
import { traitsOf } from '../../lib/match/names/traits';
import { bootstrap, formatEstimate } from './bootstrap';
import { isLaterGame, readCorpus, type KnownGame } from './corpus';
import { mean } from './measures';

const CHECKED_AT = 25 * 60;
/** Wider than the lead that a card calls level, which leaves too few games. */
const LEVEL_WITHIN = 2000;

/** A game, as seen by the side that scales better. */
interface Trial {
  gap: number;
  allKnown: boolean;
  won: number;
  length: number;
  /** At 25:00. Null when the game was over. */
  then: { lead: number; chance: number } | null;
}

function trialOf({ game, blueWon }: KnownGame): Trial {
  const scalings = game.players.map(({ champion }) => traitsOf(champion, game.patch)?.scaling);
  const gap = game.players.reduce(
    (sum, { side }, seat) => sum + (side === 'blue' ? 1 : -1) * (scalings[seat] ?? 0),
    0,
  );
  const state = game.endsAt > CHECKED_AT * 1000 ? stateOf(cutAt(game, CHECKED_AT)) : null;
  return {
    gap: Math.abs(gap),
    allKnown: !scalings.includes(undefined),
    won: Number(blueWon === gap > 0),
    length: game.endsAt,
    then: state && {
      lead: Math.sign(gap) * goldLead(state),
      chance: gap > 0 ? winChanceOf(state) : 1 - winChanceOf(state),
    },
  };
}

const winsOf = (trials: Trial[]): number[] => trials.map(({ won }) => won);

function winRate(trials: Trial[]): string {
  if (trials.length === 0) return 'no games';
  const { rate, low, high, count } = rateOf(winsOf(trials));
  return `${formatEstimate({ value: 100 * rate, low: 100 * low, high: 100 * high }, 0)} of ${count}`;
}

function summaryOf(trials: Trial[], longFrom: number): Record<string, string> {
  const short = (games: Trial[]): Trial[] => games.filter(({ length }) => length < longFrom);
  const long = (games: Trial[]): Trial[] => games.filter(({ length }) => length >= longFrom);
  const gain = bootstrap(trials, (games) => 100 * (mean(winsOf(long(games))) - mean(winsOf(short(games)))));
  const surprises = trials.flatMap(({ won, then }) => (then ? [100 * (won - then.chance)] : []));
  return {
    short: winRate(short(trials)),
    long: winRate(long(trials)),
    'long - short': formatEstimate(gain, 1),
    'level at 25:00': winRate(trials.filter(({ then }) => then && Math.abs(then.lead) < LEVEL_WITHIN)),
    'won - forecast at 25:00': formatEstimate(bootstrap(surprises, mean), 1),
  };
}

function reportScaling(trials: Trial[]): void {
  const longFrom = trials.map(({ length }) => length).sort((a, b) => a - b)[trials.length >> 1]!;
  const table = (label: string, gaps: number[], holds: (trial: Trial, gap: number) => boolean): void => {
    const groups = gaps.map((gap) => [
      gap,
      summaryOf(
        trials.filter((trial) => holds(trial, gap)),
        longFrom,
      ),
    ]);
    console.log(label);
    console.table(Object.fromEntries(groups));
  };
  console.log(
    `${trials.length} games. A long one lasts the median, ${(longFrom / 60_000).toFixed(1)} minutes, or more.`,
  );
  console.log('Wins of the side that scales better, in percent, with 95% intervals.');
  table('A gap of exactly', [1, 2, 3, 4], (trial, gap) => trial.gap === gap);
  table('A gap of at least', [1, 2, 3, 4, 5], (trial, gap) => trial.gap >= gap);
  table(
    'The same, where all ten champions have traits',
    [1, 2, 3, 4],
    (trial, gap) => trial.allKnown && trial.gap >= gap,
  );
}

function reportRoles(games: Game[]): void {
  const picks = games.flatMap(({ players, patch }) =>
    players.flatMap(({ champion, role }) => {
      const roles = traitsOf(champion, patch)?.roles;
      return role && roles ? [{ name: `${champion} ${role}`, isOdd: !roles.includes(role) }] : [];
    }),
  );
  const odd = picks.filter(({ isOdd }) => isOdd);
  const counts = new Map<string, number>();
  for (const { name } of odd) counts.set(name, (counts.get(name) ?? 0) + 1);
  const commonest = [...counts].sort((a, b) => b[1] - a[1]).slice(0, 12);
  console.log(`Outside their roles: ${odd.length} of ${picks.length} picks with traits and a known role`);
  console.log(commonest.map(([name, count]) => `${name} ${count}`).join(', '));
}

const folder = process.argv[2];
if (!folder) throw new Error('Give the folder of matches.');
const pro = (await readCorpus(folder)).filter((known) => !isLaterGame(known));
reportScaling(pro.filter(({ game }) => game.truncatedAt === null).map(trialOf));
reportRoles(pro.map(({ game }) => game));
