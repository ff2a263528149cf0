import type { Brief } from '../analysis/brief';
import type { Play } from '../analysis/plays';
import { isKill, opposite, SIDES, type Side } from '../match/events';
import { fightWinner, scoreOf, victimsOf } from './fight';
import type { Haul, Summary } from './kinds/phrases';
import { placeOfKills, placeOfPlay } from './places';
import { haulOf, objectivesOf } from './spoils';

/** A whole play as one short clause, for when it is not the only thing to tell. */
export function summaryOf(play: Play, brief: Brief): Summary {
  const [larger, smaller] = play.parts;
  if (larger && smaller)
    return { kind: 'tradeSummary', first: summaryOf(larger, brief), second: summaryOf(smaller, brief) };
  const place = placeOfPlay(play, brief);
  const execution = play.events.filter(isKill).find(({ player }) => !player);
  if (execution) return { kind: 'deathSummary', victim: execution.victim, place };
  const side = play.winner ?? fightWinner(play);
  const takenBy = (taker: Side): Haul | null => {
    const events = objectivesOf(play, taker);
    return events.length > 0 ? haulOf(events, taker, brief) : null;
  };
  if (!side) {
    const hauls = SIDES.flatMap((taker) => takenBy(taker) ?? []);
    return hauls.length > 0 ? { kind: 'haulsSummary', hauls } : { kind: 'evenSummary', place };
  }

  const [haul, answer] = [takenBy(side), takenBy(opposite(side))];
  const score = scoreOf(play, side);
  const { won, lost } = score;
  if (haul && won <= lost)
    return { kind: 'haulSummary', haul, answer, deaths: !answer && lost > won ? lost : 0 };
  const spoils = haul?.spoils ?? [];
  if (lost > 0 || won > 3 || victimsOf(play, side).length < won)
    return { kind: 'fightSummary', ...score, place, spoils, answer };
  const { player: killer, victim, assists } = play.events.find(isKill)!;
  if (play.events.length === 1)
    return { kind: 'killSummary', killer: killer!, victim, solo: assists.length === 0, place };
  const where = haul || answer ? null : placeOfKills(play, brief);
  return { kind: 'killsSummary', side, victims: victimsOf(play, side), place: where, spoils, answer };
}
