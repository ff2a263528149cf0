// `npm run measure:win -- <folders of games>` scores the win chance by era, on games held out from its fit.
import { winChanceOf, winFeatures } from '../../lib/analysis/win-chance';
import { bootstrap, formatEstimate } from './bootstrap';
import { isLaterGame, isTestGame, isTrainingGame, readCorpus, type KnownGame } from './corpus';
import { brierScore, mean, statesOf, type Forecast } from './measures';
import type { Row } from './regression';
import { fitWinModel, forecastsBy, RIDGES } from './win-model';
import { goldFeatures, largerFeatures } from './win-rivals';

const MODELS = { shipped: winFeatures, gold: goldFeatures, larger: largerFeatures };
type Model = keyof typeof MODELS;

const trainedIn =
  (from: number, before: number) =>
  (known: KnownGame): boolean =>
    isTrainingGame(known) && known.game.patch >= from && known.game.patch < before;

const ERAS: Record<string, (known: KnownGame) => boolean> = {
  'Up to 7.24': trainedIn(0, 800),
  '8.1-9.22': trainedIn(800, 923),
  'From 9.23': trainedIn(923, Infinity),
  'All three': isTrainingGame,
  'Worlds 2018': isTestGame,
  'Later games': isLaterGame,
};

const folders = process.argv.slice(2);
if (folders.length === 0) throw new Error('Give the folders of games.');
const corpus = (await Promise.all(folders.map(readCorpus))).flat();
const training = corpus.filter(isTrainingGame);
const states = new Map(corpus.map((known) => [known, statesOf(known.game)]));

/** Cross-validated for a training game. For any other, by the fit to them all. */
function heldOutForecasts(model: Model): Map<KnownGame, Forecast[]> {
  const rowsOf = (known: KnownGame): Row[] =>
    states.get(known)!.map((state) => ({ features: MODELS[model](state), target: Number(known.blueWon) }));
  const { weights, heldOut } = fitWinModel(training.map(rowsOf), RIDGES);
  // The bundled weights are what viewers get, so they are scored wherever they are held out.
  const unseen = (known: KnownGame): Forecast[] =>
    model === 'shipped'
      ? states.get(known)!.map((state) => ({ chance: winChanceOf(state), blueWon: known.blueWon }))
      : forecastsBy(weights, rowsOf(known));
  return new Map(corpus.map((known) => [known, heldOut[training.indexOf(known)] ?? unseen(known)]));
}

const forecasts = {
  shipped: heldOutForecasts('shipped'),
  gold: heldOutForecasts('gold'),
  larger: heldOutForecasts('larger'),
};

/** The Brier score over the games' minutes, or the paired difference from a rival's. */
function scoreOf(games: KnownGame[], model: Model, rival?: Model): string {
  const brierOf = (name: Model, known: KnownGame): number => brierScore(forecasts[name].get(known)!);
  const scores = games.map((known) => ({
    minutes: states.get(known)!.length,
    score: brierOf(model, known) - (rival ? brierOf(rival, known) : 0),
  }));
  const estimate = bootstrap(
    scores,
    (drawn) => mean(drawn.map(({ minutes, score }) => minutes * score)) / mean(drawn.map((g) => g.minutes)),
  );
  return formatEstimate(estimate, rival ? 4 : 3);
}

console.log('Brier score at each minute from 3:00, with 95% intervals over games. Lower is better.');
console.table(
  Object.entries(ERAS).map(([era, holds]) => {
    const games = corpus.filter(holds);
    return {
      era,
      games: games.length,
      shipped: scoreOf(games, 'shipped'),
      gold: scoreOf(games, 'gold'),
      'shipped - gold': scoreOf(games, 'shipped', 'gold'),
      'shipped - larger': scoreOf(games, 'shipped', 'larger'),
    };
  }),
);

const atWorlds = corpus.filter(isTestGame).flatMap((known) => forecasts.shipped.get(known)!);
const percent = (values: number[]): string => `${(100 * mean(values)).toFixed(0)}%`;
console.log("Blue's forecast at Worlds 2018, by tenths");
console.table(
  Array.from({ length: 10 }, (_, tenth) => {
    const group = atWorlds.filter(({ chance }) => Math.min(9, Math.floor(chance * 10)) === tenth);
    return {
      minutes: group.length,
      forecast: percent(group.map(({ chance }) => chance)),
      blueWon: percent(group.map(({ blueWon }) => Number(blueWon))),
    };
  }),
);
