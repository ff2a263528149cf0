import type { GameSoFar } from '../match/cut';
import { isBuilding, SIDES, type Side, type TakenMonster } from '../match/events';
import type { Role } from '../match/game';
import { hasLostEvents } from './doubts';
import type { Play } from './plays';
import type { GameState } from './state';

/** Something that has just changed the game for good, and is told whatever else is going on. */
export type News =
  | { kind: 'soul' | 'feats' | 'nexus-turret-back'; side: Side }
  | { kind: 'quests'; finished: { player: number; role: Role }[] };

const FRESH_FOR = { soul: 75_000, feats: 45_000, turret: 30_000, quest: 25_000 };

/** Weightiest first. */
export function newsOf(
  game: GameSoFar,
  state: GameState,
  play: Play | null,
  soul: TakenMonster | null,
  since: number | null,
): News[] {
  const isFresh = (at: number | null | undefined, span: number): boolean =>
    typeof at === 'number' && at <= game.now && game.now - at <= span && at > (since ?? -1);
  const news: News[] = [];
  if (soul && (isFresh(soul.timestamp, FRESH_FOR.soul) || play?.events.includes(soul)))
    news.push({ kind: 'soul', side: soul.side });

  for (const side of SIDES) {
    // After a gap, the second feat on record may be the third.
    const at = game.gaps.some((gap) => gap.missing === 'events') ? null : state[side].featsAt;
    if (isFresh(at, FRESH_FOR.feats)) news.push({ kind: 'feats', side });

    const rebuilt = state[side].nexusTurretsBackAt.filter((backAt) => backAt <= game.now);
    const twinFell = play?.events.some((e) => isBuilding(e) && e.structure === 'nexus' && e.side !== side);
    if (!hasLostEvents(game) && rebuilt.some((backAt) => twinFell || isFresh(backAt, FRESH_FOR.turret)))
      news.push({ kind: 'nexus-turret-back', side });
  }

  const finished = state.players.flatMap(({ id, quest }) =>
    quest && isFresh(quest.at, FRESH_FOR.quest) ? { player: id, role: quest.role } : [],
  );
  return finished.length > 0 ? [...news, { kind: 'quests', finished }] : news;
}
