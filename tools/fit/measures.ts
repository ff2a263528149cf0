import { estimateGold, teamTotal } from '../../lib/analysis/gold';
import type { Pair } from '../../lib/analysis/screen/win-chance';
import { stateOf, type GameState } from '../../lib/analysis/state';
import { winChanceOf } from '../../lib/analysis/win-chance';
import { cutAt } from '../../lib/match/cut';
import { bySide } from '../../lib/match/events';
import type { Frame, Game } from '../../lib/match/game';
import type { KnownGame } from './corpus';

export const mean = (values: number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

/** The clock of each whole minute from 3:00, in seconds. */
function minutesOf(game: Game): number[] {
  return Array.from({ length: Math.floor(game.endsAt / 60_000) - 2 }, (_, index) => (index + 3) * 60);
}

export const statesOf = (game: Game): GameState[] =>
  minutesOf(game).map((clock) => stateOf(cutAt(game, clock)));

/** The last second before a frame, when the estimate has the most to make up. */
export const secondBefore = (frame: Frame): number => Math.floor(frame.timestamp / 1000) - 1;

const leadIn = (frame: Frame): number => teamTotal(frame.gold, 'blue') - teamTotal(frame.gold, 'red');

/** Mean error of the gold lead, one second before each frame, against that frame. */
export function goldLeadError(corpus: KnownGame[]): { estimated: number; held: number } {
  const errors = corpus.flatMap(({ game }) =>
    game.frames.slice(1).map((frame) => {
      const soFar = cutAt(game, secondBefore(frame));
      const { blue, red } = estimateGold(soFar);
      return [blue - red, leadIn(soFar.frames.at(-1)!)].map((guess) => Math.abs(guess - leadIn(frame)));
    }),
  );
  return { estimated: mean(errors.map((pair) => pair[0]!)), held: mean(errors.map((pair) => pair[1]!)) };
}

export interface Forecast {
  chance: number;
  blueWon: boolean;
}

/** What a scoreboard would show. */
export const totalsOf = (state: GameState): Record<'kills' | 'towers' | 'gold', Pair> => ({
  kills: bySide((side) => state[side].kills),
  towers: bySide((side) => state[side].towers),
  gold: bySide((side) => state[side].gold),
});

export const forecastsOf = (corpus: KnownGame[], chanceOf = winChanceOf): Forecast[] =>
  corpus.flatMap(({ game, blueWon }) =>
    statesOf(game).map((state) => ({ chance: chanceOf(state), blueWon })),
  );

export const brierScore = (forecasts: Forecast[]): number =>
  mean(forecasts.map(({ chance, blueWon }) => (chance - Number(blueWon)) ** 2));

const QUEST_MARKERS = /^12\d\d$/;

/** The share of the match details' final items that the replay holds, and the share of its items that are right. */
export function inventoryAccuracy(corpus: Pick<KnownGame, 'game' | 'details'>[]): {
  found: number;
  right: number;
} {
  const counts = { matched: 0, real: 0, replayed: 0 };
  for (const { game, details } of corpus) {
    const { players } = stateOf(cutAt(game, game.endsAt / 1000));
    (details.participants as { stats?: Record<string, number> }[]).forEach((participant, seat) => {
      const stats = participant.stats ?? (participant as Record<string, number>);
      // The role's own slot holds a bottom laner's boots, a support's wards, or a marker of the quest.
      const roleItem = QUEST_MARKERS.test(String(stats.roleBoundItem)) ? 0 : stats.roleBoundItem;
      const real = [...[0, 1, 2, 3, 4, 5, 6].map((slot) => stats[`item${slot}`]), roleItem].filter(Boolean);
      if (real.length === 0) return;
      const unmatched = [...players[seat]!.items];
      counts.real += real.length;
      counts.replayed += unmatched.length;
      for (const item of real) {
        if (unmatched.includes(item!)) counts.matched += unmatched.splice(unmatched.indexOf(item!), 1).length;
      }
    });
  }
  return { found: counts.matched / counts.real, right: counts.matched / counts.replayed };
}
