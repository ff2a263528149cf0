// What can be said from the scoreboard alone. `at` and `until` are milliseconds of game clock.
import type { Side } from '../../match/events';
import type { Gains, Prize } from './phrases';

export type ScreenHeadline =
  { kind: 'gainHeadline'; side: Side; prize: Prize } | { kind: 'scoreHeadline' | 'tightHeadline' };

export type ScreenSentence =
  | { kind: 'justGained'; gains: Gains }
  | { kind: 'nthGained'; side: Side; what: 'kill' | 'turret'; nth: number }
  | { kind: 'gainedEarlier'; gains: Gains; seconds: number }
  | { kind: 'gainedUnseen'; gains: Gains; at: number; until: number }
  | { kind: 'goldDrift'; side: Side; gold: number; seconds: number }
  /** `items` is the lead in finished items, and `tenths` how often pro teams win from such a scoreboard. */
  | {
      kind: 'leadWorth';
      minute: number | null;
      size: 'small' | 'solid' | 'big';
      items: number;
      tenths: number;
    }
  | { kind: 'stillOpen'; minute: number | null };
