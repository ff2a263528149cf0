/** One line of printable text, so that a name cannot break the layout of a prompt or a terminal. */
export const tidyName = (name: string | null | undefined, longest = 32): string =>
  (name ?? '')
    .normalize()
    .replace(/[\p{C}\s]+/gu, ' ')
    .trim()
    .slice(0, longest);
