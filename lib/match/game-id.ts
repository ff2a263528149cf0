export const isGameId = (text: string): boolean => /^[A-Z0-9]+_\d+$/.test(text);

/** A Riot game id as people paste it: in any case, as a wiki page's title, or inside a link. */
export function gameIdIn(text: string): string | null {
  const [, platform, number] =
    /(?<![A-Z0-9])([A-Z]{2}[A-Z0-9]{0,14})(?:[\s_/-]|%20)+(\d{5,})(?![A-Z0-9])/.exec(text.toUpperCase()) ??
    [];
  return platform ? `${platform}_${number}` : null;
}
