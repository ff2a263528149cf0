/** A CTC output: from left to right, the chance of each character. The alphabet's first stands for none. */
export interface Spelling {
  alphabet: string;
  slots: number[][];
}

/** Counts each key's chance towards another character, or towards none if that is ''. */
export function folded({ alphabet, slots }: Spelling, lookalikes: Record<string, string>): Spelling {
  const moves = Object.entries(lookalikes).map(
    ([from, to]) => [alphabet.indexOf(from), alphabet.indexOf(to)] as const,
  );
  return {
    alphabet,
    slots: slots.map((slot) => {
      const chances = [...slot];
      for (const [from, to] of moves) {
        chances[to]! += chances[from]!;
        chances[from] = 0;
      }
      return chances;
    }),
  };
}

export function likeliestText({ alphabet, slots }: Spelling): string {
  return slots
    .map((chances) => chances.indexOf(Math.max(...chances)))
    .filter((best, slot, path) => best !== 0 && best !== path[slot - 1])
    .map((best) => alphabet[best])
    .join('');
}

/** The chance of a text, summed over every way to lay it out in the slots. */
export function chanceOfText({ alphabet, slots }: Spelling, text: string): number {
  const states = [0, ...[...text].flatMap((character) => [alphabet.indexOf(character), 0])];
  let reached = states.map((_, state): number => (state === 0 ? 1 : 0));
  for (const chances of slots)
    reached = states.map((character, state) => {
      // The gap between two characters may be left out, unless they are the same.
      const skipped = character !== states[state - 2] ? (reached[state - 2] ?? 0) : 0;
      return (reached[state]! + (reached[state - 1] ?? 0) + skipped) * chances[character]!;
    });
  return reached.at(-1)! + (reached.at(-2) ?? 0);
}
