import * as z from 'zod/mini';
import { isKill } from '../events';
import type { Game } from '../game';

const deaths = z.object({ deaths: z.number() });
const detailsSchema = z.object({
  participants: z.array(
    z.intersection(z.object({ participantId: z.number() }), z.union([z.object({ stats: deaths }), deaths])),
  ),
});

/** A match-v4 timeline carries no game id, so its deaths are the only sign that it belongs to these details. */
export function totalsDisagree(game: Game, match: unknown): boolean {
  const { data } = z.safeParse(detailsSchema, match);
  if (!data || game.truncatedAt !== null) return false;
  const kills = game.events.filter(isKill);
  return data.participants.some((player) => {
    const stated = 'stats' in player ? player.stats.deaths : player.deaths;
    return kills.filter((kill) => kill.victim === player.participantId).length !== stated;
  });
}
