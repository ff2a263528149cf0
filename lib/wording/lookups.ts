import { formatClock } from '../match/clock';
import { opposite, type Side } from '../match/events';
import { playerOf, type Lineup } from '../match/game';

/** Who the sides and player ids of a statement stand for. */
export type Cast = Pick<Lineup, 'tags' | 'players'>;

/** Forms that need code, and so are the same in every language. */
export const LOOKUPS: Record<string, (value: never, cast: Cast) => unknown> = {
  tag: (side: Side, { tags }) => tags[side],
  enemy: (side: Side, { tags }) => tags[opposite(side)],
  name: (id: number, cast) => playerOf(cast, id).name,
  team: (id: number, cast) => cast.tags[playerOf(cast, id).side],
  champion: (id: number, cast) => playerOf(cast, id).champion,
  namesake: (id: number, cast) => playerOf(cast, id).champion === playerOf(cast, id).name,
  clock: (milliseconds: number) => formatClock(milliseconds / 1000),
  minutes: (seconds: number) => Math.floor(seconds / 60),
  thousands: (amount: number) => Math.floor(amount / 1000),
};

/** These take a value whole, where other forms are applied to each item of a list and skip a null. */
export const MEASURES: Record<string, (value: never) => unknown> = {
  given: (value: unknown) => (Array.isArray(value) ? value.length > 0 : value !== null),
  count: (list: unknown[]) => list.length,
};
