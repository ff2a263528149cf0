import { halve, type TextBox } from './inputs';
import type { StoredLayer } from './model';
import { createNetwork, type Grid } from './network';
import type { Picture, Size } from './window';

const CELL = 8;
const USUAL_HEIGHT = 16;
/** A cell's least log odds of lying in a word. They are low, as the reader is the better judge of what is there. */
const MIN_SCORE = { clear: -0.5, faint: -2.5 };
/** Bounds the time that a page of text can take. A bar has about 20. */
const MAX_WORDS = 40;

/** What one cell says of the word that it lies in. */
interface Vote {
  column: number;
  row: number;
  score: number;
  left: number;
  right: number;
  y: number;
  height: number;
}

/** Finds the numbers and tags in pictures of one size, but not icons, nor words that the lower edge cuts. */
export function createWordFinder(layers: StoredLayer[], size: Size): (picture: Picture) => TextBox[] {
  const [width, height] = [size.width / 2, size.height / 2];
  const run = createNetwork(layers, width, height);
  return ({ pixels }) => {
    const overview = halve(pixels, width, height);
    // The root lifts dim text on dark panels.
    for (let at = 0; at < overview.length; at++)
      overview[at] = Math.sqrt(Math.max(0, overview[at]!) / 16) - 2;
    const votes = votesOf(run(overview));
    // Faint cells would bridge two words, so they count only where no clear ones are.
    const clear = boxesOf(votes.filter(({ score }) => score >= MIN_SCORE.clear));
    const faint = boxesOf(votes.filter((vote) => !clear.some((box) => touches(vote, box))));
    return [...clear, ...faint]
      .slice(0, MAX_WORDS)
      .filter((box) => box.y + box.height / 2 < size.height - CELL / 2);
  };
}

const centreOf = (cell: number): number => (cell + 0.5) * CELL;
const strength = (votes: Vote[]): number => Math.max(...votes.map(({ score }) => score));
const chanceOf = ({ score }: Vote): number => 1 / (1 + Math.exp(-score));

const touches = ({ left, right, y, height }: Vote, box: TextBox): boolean =>
  right > box.x - box.width / 2 &&
  left < box.x + box.width / 2 &&
  Math.abs(y - box.y) < (height + box.height) / 2;

/** The surest first. */
const boxesOf = (votes: Vote[]): TextBox[] =>
  groupsOf(votes)
    .sort((a, b) => strength(b) - strength(a))
    .map(boxOf);

function votesOf({ values, width, channels }: Grid): Vote[] {
  const votes: Vote[] = [];
  for (let at = 0; at < values.length; at += channels) {
    if (values[at]! < MIN_SCORE.faint) continue;
    const [column, row] = [(at / channels) % width, Math.floor(at / channels / width)];
    votes.push({
      column,
      row,
      score: values[at]!,
      left: centreOf(column) - values[at + 1]! * CELL,
      right: centreOf(column) + values[at + 2]! * CELL,
      y: centreOf(row) + values[at + 3]! * CELL,
      height: USUAL_HEIGHT * Math.exp(values[at + 4]!),
    });
  }
  return votes;
}

function inOneWord(a: Vote, b: Vote): boolean {
  if (Math.abs(a.column - b.column) > 2 || Math.abs(a.row - b.row) > 1) return false;
  const overlap = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  const narrower = Math.min(a.right - a.left, b.right - b.left);
  return overlap > narrower / 2 && Math.abs(a.y - b.y) < 0.4 * Math.min(a.height, b.height);
}

function groupsOf(votes: Vote[]): Vote[][] {
  const waiting = new Set(votes);
  const groups: Vote[][] = [];
  for (const first of waiting) {
    const group = [first];
    waiting.delete(first);
    for (const member of group)
      for (const vote of waiting) if (inOneWord(member, vote) && waiting.delete(vote)) group.push(vote);
    groups.push(group);
  }
  return groups;
}

function boxOf(votes: Vote[]): TextBox {
  function mean(field: keyof Vote, nearness: (vote: Vote) => number = () => 0): number {
    const weights = votes.map((vote) => chanceOf(vote) ** 2 * Math.exp(nearness(vote)));
    const total = weights.reduce((sum, weight) => sum + weight);
    return votes.reduce((sum, vote, index) => sum + vote[field] * weights[index]!, 0) / total;
  }
  // Each edge is seen best by the cells nearest to it.
  const left = mean('left', ({ column }) => votes[0]!.column - column);
  const right = mean('right', ({ column }) => column - votes[0]!.column);
  return { x: (left + right) / 2, y: mean('y'), width: Math.max(2, right - left), height: mean('height') };
}
