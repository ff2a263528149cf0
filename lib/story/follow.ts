import { briefOf, type Brief } from '../analysis/brief';
import { cutAt } from '../match/cut';
import type { Game } from '../match/game';
import { storyOf, type Story } from './story';

export interface ReadCard {
  gameSeconds: number;
  story: Story;
}

/** A moment, for a viewer who has read some cards of its game. Those of this clock or a later one play no part. */
export function storyAfter(game: Game, clock: number, read: ReadCard[]): { brief: Brief; story: Story } {
  const earlier = read
    .filter(({ gameSeconds }) => gameSeconds < clock)
    .sort((a, b) => a.gameSeconds - b.gameSeconds);
  const brief = briefOf(cutAt(game, clock), earlier.at(-1)?.gameSeconds);
  return {
    brief,
    story: storyOf(
      brief,
      earlier.map(({ story }) => story),
    ),
  };
}
