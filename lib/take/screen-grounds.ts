import { leadOf, type ScreenBrief } from '../analysis/screen/screen-brief';
import { bySide } from '../match/events';
import { screenTallies } from '../story/screen-story';
import type { Statement } from '../story/statement';
import type { Grounds } from './grounds';

/** A scoreboard does not give its patch, so the latest rules and kits are assumed. */
const LATEST_PATCH = 9999;

export function groundsOfScreen(
  screen: Pick<ScreenBrief, 'clock' | 'tags' | 'kills' | 'towers' | 'gold'>,
  told: Statement[],
): Grounds {
  const { clock, tags, kills, towers, gold } = screen;
  return {
    patch: LATEST_PATCH,
    tags,
    clock,
    teams: bySide((side) => ({
      totals: { ...(kills && { kills: kills[side] }), ...(towers && { turrets: towers[side] }) },
      holds: [],
      dragons: [],
    })),
    players: [],
    goldLead: leadOf(gold),
    play: [],
    told,
    offered: () => [...told, ...screenTallies(screen)],
  };
}
