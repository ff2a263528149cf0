import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { openBundle, PUBLIC_DIR } from '../../cli/bundle-on-disk';
import { briefOf, type Brief } from '../../lib/analysis/brief';
import { cutAt } from '../../lib/match/cut';
import { isMajor } from '../../lib/match/events';

export interface Moment {
  gameId: string;
  seconds: number;
}

/** The prompt is tuned on one third of the featured games, and reported on the rest. */
export type Split = 'tuning' | 'held-out';

const bundle = openBundle([PUBLIC_DIR]);
/** Multiples of it, less their whole part, spread evenly over 0 to 1 however many are taken. */
const GOLDEN_RATIO = 1.618033988749895;

export async function briefAt({ gameId, seconds }: Moment): Promise<Brief> {
  return briefOf(cutAt((await bundle.game(gameId))!, seconds));
}

/** In turn, five seconds after a kill, structure or monster, and any time at all. */
export async function sampleMoments(count: number, split: Split): Promise<Moment[]> {
  const gameIds = readdirSync(join(PUBLIC_DIR, 'games'))
    .map((file) => file.replace('.json', ''))
    .sort()
    .filter((_, index) => (index % 3 === 0) === (split === 'tuning'));
  return Promise.all(
    Array.from({ length: count }, async (_, index) => {
      const gameId = gameIds[Math.floor(index / 2) % gameIds.length]!;
      const game = (await bundle.game(gameId))!;
      const share = ((index + 1) * GOLDEN_RATIO) % 1;
      const end = game.truncatedAt ?? game.endsAt;
      const events = game.events.filter(isMajor);
      const time = index % 2 ? share * end : events[Math.floor(share * events.length)]!.timestamp + 5000;
      return { gameId, seconds: Math.floor(Math.min(time, end - 2000) / 1000) };
    }),
  );
}
