import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { InputError, type Game } from '../../lib/match/game';
import { textTable } from '../eval/text-table';
import { readExamples, savedGame, saveGame, writeExamples, type Example } from './examples-file';
import { requireFile, writeWhole } from './text-file';
import { typeTable } from './type-table';

interface GameExamples {
  id: string;
  game: Game | null;
  examples: Example[];
}

/**
 * Where validation and test begin, given each game's number of examples: the cuts nearest to 8:1:1 that leave
 * a game in each part. No game is divided, since its later moments would give away its earlier ones.
 */
export function cutsOf(sizes: number[]): [validation: number, test: number] {
  let total = 0;
  const before = [0, ...sizes.map((size) => (total += size))];
  const nearest = (share: number, first: number, last: number): number => {
    const misses = before.slice(first, last + 1).map((count) => Math.abs(count - share * total));
    return first + misses.indexOf(Math.min(...misses));
  };
  const validation = nearest(0.8, 1, sizes.length - 2);
  return [validation, nearest(0.9, validation + 1, sizes.length - 1)];
}

function gamesIn(source: string): GameExamples[] {
  const { examples, folder } = readExamples(source);
  return [...new Set(examples.map(({ game }) => game))].map((id) => ({
    id: id ?? source,
    game: id ? savedGame(folder, id) : null,
    examples: examples.filter(({ game }) => game === id),
  }));
}

function inOrderPlayed(games: GameExamples[]): GameExamples[] {
  const dateOf = ({ examples }: GameExamples): number => examples[0]!.playedAt ?? 0;
  const undated = games.find((game) => !dateOf(game));
  if (!undated) return games.toSorted((a, b) => dateOf(a) - dateOf(b));
  console.warn(`Warning: ${undated.id} has no date, so the games are taken to be in the order given.`);
  return games;
}

export function splitDataset(sources: string[], { out }: { out: string }): void {
  const games = inOrderPlayed(sources.flatMap(gamesIn));
  const twice = games.find(({ id }, index) => games.findIndex((other) => other.id === id) < index);
  if (twice) throw new InputError(`${twice.id} is given twice, and could end up in two parts.`);
  if (games.length < 3)
    throw new InputError(`A split needs three games or more, and there are ${games.length}.`);
  const all = games.flatMap(({ examples }) => examples);
  for (const { image } of all) if (image) requireFile(image);

  function withCopiedImage(example: Example): Example {
    if (!example.image) return example;
    // Files from elsewhere may give two images one name.
    const image = `frames/${all.indexOf(example)}_${basename(example.image)}`;
    writeWhole(join(out, image), readFileSync(example.image));
    return { ...example, image };
  }

  const [validation, test] = cutsOf(games.map(({ examples }) => examples.length));
  const parts = {
    train: games.slice(0, validation),
    validation: games.slice(validation, test),
    test: games.slice(test),
  };
  for (const { game } of games) if (game) saveGame(out, game);
  const rows = Object.entries(parts).map(([name, part]) => {
    const path = join(out, `${name}.jsonl`);
    const examples = part.flatMap((game) => game.examples);
    writeExamples(path, examples.map(withCopiedImage));
    return [path, part.length, examples.length];
  });
  console.log(`${typeTable(all)}\n\n${textTable([['File', 'Games', 'Examples'], ...rows])}`);
}
