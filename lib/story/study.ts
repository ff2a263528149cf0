// What a viewer can ask for beside the card: the story so far, and one player's part in it.
import type { Brief } from '../analysis/brief';
import { involvedIn } from '../analysis/clashes';
import { damageTo, shareOf } from '../analysis/damage';
import { isGoldKnown } from '../analysis/doubts';
import type { Play } from '../analysis/plays';
import { rivalOf } from '../analysis/state';
import { isKill, opposite } from '../match/events';
import { playerOf } from '../match/game';
import { aboutPlayer } from './all-statements';
import { roughGold } from './amounts';
import { admissionOf, wholePlays } from './gaps';
import { formOf } from './lanes';
import { standingOf } from './standing';
import { bare, type Claim, type Statement } from './statement';
import { summaryOf } from './summary';
import { stated } from './variety';

const TURNING_POINTS = 4;
const LEVEL_DUEL = 300;

/** The story so far in five lines: the weightiest plays in order, then how the game stands. */
export function catchUpOf(brief: Brief): Statement[] {
  const plays = wholePlays(brief, true);
  const weightiest = plays.toSorted((a, b) => b.importance - a.importance).slice(0, TURNING_POINTS);
  const turns = plays
    .filter((play) => weightiest.includes(play))
    .map((play): Claim => ({
      fact: { kind: 'earlierPlay', at: play.start, summary: summaryOf(play, brief) },
      events: play.events,
    }));
  const last = admissionOf(brief) ?? (isGoldKnown(brief) ? bare(standingOf(brief)) : []);
  return [turns, last].flat().map((claim) => stated(claim, brief));
}

function partIn(play: Play, player: number, brief: Brief): Claim[] {
  const events = play.events.filter(isKill);
  const at = events[0]?.timestamp ?? 0;
  if (!events.flatMap(involvedIn).includes(player))
    return play.kind === 'teamfight' || play.kind === 'ace'
      ? [{ fact: { kind: 'noPartInFight', at, player }, events }]
      : [];
  const hits = damageTo(opposite(playerOf(brief, player).side), events);
  const done = hits.find(({ by }) => by === player)?.total;
  const fact = {
    kind: 'partInFight',
    at,
    player,
    kills: events.filter((kill) => kill.player === player).length,
    assists: events.filter(({ assists }) => assists.includes(player)).length,
    died: events.some(({ victim }) => victim === player),
    percent: done ? Math.round(100 * shareOf(done, hits)) : null,
  } as const;
  return [{ fact, events }];
}

/** One player's lane and items, and their part in each fight, latest first. */
export function playerStoryOf(brief: Brief, player: number): { standing: Statement[]; fights: Statement[] } {
  const self = playerOf(brief.state, player);
  const rival = rivalOf(self, brief.state);
  const duel = (rival && isGoldKnown(brief) ? [rival] : []).map(({ id, gold }): Claim => {
    const lead = self.gold - gold;
    const standing = Math.abs(lead) < LEVEL_DUEL ? 'level' : lead > 0 ? 'ahead' : 'behind';
    return bare({ kind: 'duel', player, rival: id, gold: roughGold(lead), standing });
  });
  const form = formOf(brief).filter(
    (fact) => ('player' in fact && fact.player === player) || ('rival' in fact && fact.rival === player),
  );
  const state = (claims: Claim[]): Statement[] => claims.map((claim) => stated(claim, brief));
  return {
    standing: state([...aboutPlayer(self, brief), ...duel, ...form.map(bare)]),
    fights: state(
      wholePlays(brief, true)
        .flatMap((play) => partIn(play, player, brief))
        .reverse(),
    ),
  };
}
