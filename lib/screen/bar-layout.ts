import type { TextBox } from './inputs';
import type { SideReading } from './scoreboard';

/** A word of the bar, with `x` measured from the frame's centre line. Its text is a first guess. */
export interface Word extends TextBox {
  text: string;
}

/** Blue's word, then red's. */
export type Pair = [Word, Word];
export type BarLayout = Partial<Record<keyof SideReading, Pair>>;

/** Loose, so that a blurred figure still marks the place. A sign marks a lead, not a total. */
const GOLD = /^(?=.*\d)[\dA-Z]{1,3}\.\d[\dA-Z]?$|^\d[\d.]{1,4}K$|^\d{1,3}\.?\d{3}$/;
const COUNT = /^[\dOI]{1,2}$/;
const NAME = /^(?!\d+[WLK]$)(?=.*[A-Z]|100)[\dA-Z]{2,5}$/;

/**
 * Gives words their meanings by what all bars share: each value has a twin across the centre line,
 * and from the centre outwards they are kills, gold, turrets and tag. Without the gold there is no bar.
 */
export function layoutOf(words: Word[]): BarLayout {
  const matching = (pattern: RegExp) => words.filter(({ text }) => pattern.test(text));
  const gold = least(pairsOf(matching(GOLD)), ([blue]) => blue.y);
  if (!gold) return {};

  const [row, size] = [(gold[0].y + gold[1].y) / 2, heightOf(gold)];
  const beyond = (word: Word, inner: Pair) => gapBetween(inner[word.x < 0 ? 0 : 1], word) > -0.3 * size;
  // What abuts the gold is its icon, however much that looks like a digit.
  const within = (word: Word) => gapBetween(word, gold[word.x < 0 ? 0 : 1]) > 0.8 * size;

  // The clock's row, with its counts of grubs, lies lower. A series' score is smaller than the kills.
  const inner = matching(COUNT).filter(
    (word) =>
      within(word) &&
      Math.abs(word.y - row) < Math.max(1.2 * size, 0.7 * word.height) &&
      word.height > 0.85 * size,
  );
  const kills = least(pairsOf(inner), (pair) => -heightOf(pair));

  // A count moves up when a bounty is shown under it.
  const outer = words.filter(
    (word) =>
      word.text !== '' &&
      beyond(word, gold) &&
      word.y - row < 0.5 * size &&
      row - word.y < 0.9 * size &&
      alike(word.height, size, 1.5),
  );
  const towers = towersOf(outer, gold);

  // Seeds and records lie under the tags, and logos farther out.
  const names = matching(NAME).filter(
    (word) =>
      beyond(word, towers ?? gold) &&
      word.height > 0.8 * size &&
      word.y - row < Math.max(0.7 * size, 0.5 * word.height) &&
      !words.some((other) => isOver(other, word)),
  );
  const tag = least(pairsOf(names), ([blue, red]) => red.x - blue.x);
  return { tag, kills, gold, towers };
}

/** Dragons, grubs or games won may follow, so only the very next word on each side will do. */
function towersOf(outer: Word[], gold: Pair): Pair | undefined {
  const size = heightOf(gold);
  const [blue, red] = [-1, 1].map((side) =>
    least(
      outer.filter(({ x, text }) => Math.sign(x) === side && /\d/.test(text)),
      ({ x }) => Math.abs(x),
    ),
  );
  if (!blue || !red || !COUNT.test(blue.text) || !COUNT.test(red.text)) return undefined;
  // Of two counts that abut, one is a misread icon.
  const abuts = (word: Word) =>
    outer.some(
      (next) => next !== word && next.x * word.x > 0 && /\d/.test(next.text) && gapBetween(word, next) < size,
    );
  if (abuts(blue) || abuts(red)) return undefined;
  // If one side's count was missed, the next on that side is much farther from its gold.
  const steps = [gold[0].x - blue.x, red.x - gold[1].x] as const;
  return Math.abs(steps[0] - steps[1]) < 2.5 * size && Math.max(...steps) < 13 * size
    ? [blue, red]
    : undefined;
}

/** Twins need not mirror each other exactly: an icon may lie to the left of both. */
function pairsOf(words: Word[]): Pair[] {
  const reds = words.filter(({ x }) => x > 0);
  return words
    .filter(({ x }) => x < 0)
    .flatMap((blue) => reds.map((red): Pair => [blue, red]))
    .filter((pair) => {
      const [blue, red] = pair;
      const slack = Math.min(0.5 * (red.x - blue.x), 5 * heightOf(pair));
      return (
        alike(blue.height, red.height, 1.3) &&
        Math.abs(blue.y - red.y) < 0.4 * heightOf(pair) &&
        Math.abs(blue.x + red.x) < slack
      );
    });
}

const heightOf = ([blue, red]: Pair): number => (blue.height + red.height) / 2;
const alike = (a: number, b: number, ratio: number): boolean => a < b * ratio && b < a * ratio;
const gapBetween = (inner: Word, outer: Word): number =>
  Math.abs(outer.x) - Math.abs(inner.x) - (inner.width + outer.width) / 2;
const isOver = (upper: Word, lower: Word): boolean =>
  upper.text.length > 1 &&
  upper.height > lower.height &&
  lower.y - upper.y > lower.height &&
  Math.abs(upper.x - lower.x) < (upper.width + lower.width) / 2;

function least<T>(items: T[], measure: (item: T) => number): T | undefined {
  return items.toSorted((a, b) => measure(a) - measure(b))[0];
}
