import { formatClock } from '../match/clock';
import { opposite, type Side } from '../match/events';
import { playerOf, type Lineup } from '../match/game';
import type { NamedItem } from '../story/kinds/phrases';
import type { Language } from './language';

/** Who the sides, player ids and item ids of a statement stand for. */
export type Cast = Pick<Lineup, 'tags' | 'players'> & Partial<Pick<Lineup, 'patch'>>;

export const NOBODY: Cast = { tags: { blue: '', red: '' }, players: [] };

export const championName = (english: string, { champions }: Language): string =>
  champions && Object.hasOwn(champions, english) ? champions[english]! : english;

export const itemName = (
  id: number,
  { patch }: Pick<Cast, 'patch'>,
  { items }: Language,
): string | undefined => items?.[patch ?? 0]?.[id];

/** Forms that need code, and so are the same in every language. */
export const LOOKUPS: Record<string, (value: never, cast: Cast, language: Language) => unknown> = {
  tag: (side: Side, { tags }) => tags[side],
  enemy: (side: Side, { tags }) => tags[opposite(side)],
  name(id: number, cast, language) {
    const { name, champion } = playerOf(cast, id);
    // Where a file has no names, each player goes by their champion's.
    return name === champion ? championName(champion, language) : name;
  },
  team: (id: number, cast) => cast.tags[playerOf(cast, id).side],
  champion: (id: number, cast, language) => championName(playerOf(cast, id).champion, language),
  championName: (english: string, _, language) => championName(english, language),
  itemName: ({ id, name }: NamedItem, cast, language) => itemName(id, cast, language) ?? name,
  namesake: (id: number, cast) => playerOf(cast, id).champion === playerOf(cast, id).name,
  isWhole: ({ count, of }: { count: number; of: number }) => count === of,
  digits: (milliseconds: number) => formatClock(milliseconds / 1000),
  clockMinutes: (milliseconds: number) => Math.floor(milliseconds / 60_000),
  clockSeconds: (milliseconds: number) => Math.floor(milliseconds / 1000) % 60,
  minutes: (seconds: number) => Math.floor(seconds / 60),
  thousands: (amount: number) => Math.floor(amount / 1000),
};

/** These take a value whole, where other forms are applied to each item of a list and skip a null. */
export const MEASURES: Record<string, (value: never) => unknown> = {
  given: (value: unknown) => (Array.isArray(value) ? value.length > 0 : value !== null),
  count: (list: unknown[]) => list.length,
};

/** These take the words of a value, or of a whole list. A language adds its own. */
export const INFLECTIONS: Record<string, (words: string) => string> = {
  Capital: (words) => words.replace(/^./u, (first) => first.toUpperCase()),
};
