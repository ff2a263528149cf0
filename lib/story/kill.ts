import type { Brief } from '../analysis/brief';
import { gankerIn, type Play } from '../analysis/plays';
import { gainerOf, type Kill } from '../match/events';
import type { Headline } from './kinds/headlines';
import type { Blow, Place } from './kinds/phrases';
import type { Sentence } from './kinds/sentences';
import { placeOfPlay } from './places';
import type { Lead } from './statement';
import { oneOf } from './variety';

export const blowOf = ({ player, victim }: Kill): Blow => ({ kind: 'blow', killer: player!, victim });

function killSentence(kill: Kill, play: Play, brief: Brief): Sentence {
  const { player: killer, victim, assists: helpers } = kill;
  const side = gainerOf(kill);
  const lane = play.place.area === 'lane' ? play.place.lane : null;
  const dive = Boolean(lane && brief.play?.dives.includes(kill));
  const spot = placeOfPlay(play, brief);
  const place: Place = dive ? { ...spot, area: 'underTurret' } : spot;
  if (!killer) return { kind: 'death', victim, place };

  const ganker = gankerIn(kill, brief);
  if (lane && ganker === killer) return { kind: 'gankKill', killer, victim, lane, dive, helpers };
  if (lane && ganker) return { kind: 'gankAssist', ganker, killer, victim, lane, dive };
  if (helpers.length === 0) return { kind: 'soloKill', killer, victim, place };
  return oneOf<Sentence>(
    brief,
    { kind: 'assistedKill', killer, victim, place, helpers },
    { kind: 'catch', side, killer, victim, place },
    { kind: 'groupKill', side, killer, victim, place, attackers: [killer, ...helpers] },
  );
}

function killHeadline(kill: Kill, play: Play, brief: Brief): Headline {
  const { player: killer, victim } = kill;
  const side = gainerOf(kill);
  const ganker = gankerIn(kill, brief);
  if (!killer) return { kind: 'deathHeadline', player: victim };
  if (brief.play?.firstBlood === kill) return { kind: 'firstBloodHeadline', side, player: killer };
  if (brief.play?.shutdown) return { kind: 'shutdownHeadline', side, player: victim };
  if (ganker && play.place.area === 'lane')
    return { kind: 'gankHeadline', player: ganker, lane: play.place.lane };
  if (kill.assists.length === 0) return { kind: 'soloKillHeadline', player: killer };
  return { kind: brief.play?.dives.includes(kill) ? 'diveHeadline' : 'pickHeadline', side, player: victim };
}

export const killLead = (kill: Kill, play: Play, brief: Brief): Lead => ({
  headline: killHeadline(kill, play, brief),
  sentence: killSentence(kill, play, brief),
});
