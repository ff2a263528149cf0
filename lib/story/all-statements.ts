import type { Brief } from '../analysis/brief';
import { hasLostEvents, isGoldKnown, openGap, unsureOf } from '../analysis/doubts';
import type { PlayerState } from '../analysis/state';
import { isBuilding, isKill, isMonster, SIDES, type MajorEvent } from '../match/events';
import { itemAt } from '../match/names/items';
import { roughSeconds } from './amounts';
import { damageClaims } from './damage';
import { deedOf, detailOf, namedItem } from './deeds';
import { draftOf } from './draft';
import { admissionOf, wholePlays } from './gaps';
import { formOf, whereTheLeadIs } from './lanes';
import { contentOf } from './memory';
import { newsClaim } from './news';
import { outlookClaim } from './outlook';
import { sightingsOf } from './sightings';
import { namedMonster } from './spoils';
import { contextOf, edgeClaim, lastDeaths } from './stakes';
import { goldStanding, tallyOf } from './standing';
import { bare, type Claim, type Statement } from './statement';
import { storyOf } from './story';
import { summaryOf } from './summary';
import { swingOfPlay } from './swing';
import { stated } from './variety';

const EARLIER_PLAYS = { recent: 3, biggest: 3 };
const MAY_GO_ON = 10_000;

const TALLIES = [
  ['kills', 'kills', (e: MajorEvent) => isKill(e) && e.player !== null],
  ['turrets', 'towers', (e: MajorEvent) => isBuilding(e) && e.structure !== 'inhibitor'],
  ['inhibitors', 'inhibitors', (e: MajorEvent) => isBuilding(e) && e.structure === 'inhibitor'],
  [
    'dragons',
    'dragons',
    (e: MajorEvent) => isMonster(e) && (e.monster === 'dragon' || e.monster === 'elder'),
  ],
  ['barons', 'barons', (e: MajorEvent) => isMonster(e) && e.monster === 'baron'],
] as const;

function scoreboard(brief: Brief): Claim[] {
  const { state, history, soulDragon } = brief;
  const unsure = unsureOf(brief);
  const claims = TALLIES.filter(([, count]) => !unsure.includes(count)).map(
    ([what, count, isCounted]): Claim => {
      const tally = tallyOf(state, count);
      return {
        fact:
          tally.ours > tally.theirs
            ? { kind: 'tally', what, ...tally }
            : { kind: 'tallyTied', what, count: tally.ours },
        events: history.filter(isCounted),
      };
    },
  );
  if (isGoldKnown(brief)) claims.push({ fact: goldStanding(brief), events: [] });
  const side = SIDES.find((holder) => state[holder].soul);
  if (side) claims.push({ fact: { kind: 'soulHeld', side }, events: soulDragon ? [soulDragon] : [] });
  if (!unsure.includes('kills') && state.players.every(({ life }) => life === 'alive'))
    claims.push({ fact: { kind: 'nobodyDead' }, events: [] });
  return claims;
}

function timers({ spawns, now }: Brief): Claim[] {
  return spawns.map(({ monster, at }) => ({
    fact: { kind: 'timer', monster: namedMonster(monster), seconds: at > now ? roughSeconds(at - now) : 0 },
    events: [],
  }));
}

/** Of monsters still to come, a timer says enough: only one of them can be the next prize. */
const outlooks = (brief: Brief): Claim[] =>
  brief.outlook
    .map((outlook) => outlookClaim(outlook, brief))
    .filter(({ fact }) => fact.kind !== 'spawnLater');

export function aboutPlayer(
  { id: player, role, kills, deaths, assists, level, items, life }: PlayerState,
  brief: Brief,
): Claim[] {
  const unsure = unsureOf(brief);
  const claims: Claim[] = [{ fact: { kind: 'playerChampion', player, role }, events: [] }];
  if (!unsure.includes('kills')) {
    const events = brief.history.filter(
      (e) => isKill(e) && [e.player, e.victim, ...e.assists].includes(player),
    );
    claims.push({ fact: { kind: 'playerLine', player, kills, deaths, assists, level }, events });
  }
  const isGear = (id: number): boolean =>
    ['core', 'upgrade', 'other'].includes(itemAt(brief, id)?.kind ?? '');
  const gear = [...new Set(items.filter(isGear))].map((id) => namedItem(id, brief));
  if (gear.length > 0 && !unsure.includes('items'))
    claims.push({ fact: { kind: 'playerItems', player, items: gear }, events: [] });
  if (life === 'dead')
    claims.push({ fact: { kind: 'playerDead', player }, events: lastDeaths([player], brief) });
  return claims;
}

function aboutPlay(brief: Brief): Claim[] {
  if (!brief.play) return [];
  const { events, edges, leadBefore } = brief.play;
  const deeds = events.map((event): Claim => ({
    fact: { kind: 'event', at: event.timestamp, deed: deedOf(event, brief), detail: detailOf(event, brief) },
    events: [event],
  }));
  const swing = isGoldKnown(brief) ? [{ fact: swingOfPlay(leadBefore, brief), events: [] }] : [];
  return [
    deeds,
    damageClaims(brief.play, brief),
    edges.map((edge) => edgeClaim(edge, brief)),
    contextOf(brief) ?? [],
    swing,
  ].flat();
}

function earlierPlays(brief: Brief): Claim[] {
  const plays = wholePlays(brief).filter((play) => brief.now - play.end > MAY_GO_ON);
  const older = plays.slice(0, -EARLIER_PLAYS.recent);
  const biggest = older.toSorted((a, b) => b.importance - a.importance).slice(0, EARLIER_PLAYS.biggest);
  const claims = plays
    .filter((play) => biggest.includes(play) || !older.includes(play))
    .map((play): Claim => ({
      fact: { kind: 'earlierPlay', at: play.start, summary: summaryOf(play, brief) },
      events: play.events,
    }));
  const first = brief.history.filter(isKill).find(({ player }) => player);
  if (!first?.player || hasLostEvents(brief)) return claims;
  return [
    {
      fact: {
        kind: 'firstBlood',
        at: first.timestamp,
        killer: first.player,
        victim: first.victim,
        isTold: false,
      },
      events: [first],
    },
    ...claims,
  ];
}

/** All that a follow-up question can pick from. The story comes first. */
export function allStatements(brief: Brief, statements = storyOf(brief).statements): Statement[] {
  const claims = [
    admissionOf(brief) ?? [],
    aboutPlay(brief),
    // Inside a gap, nothing is known of the present.
    openGap(brief)
      ? []
      : [...brief.news.map((news) => newsClaim(news, brief)), ...scoreboard(brief), ...timers(brief)],
    outlooks(brief),
    openGap(brief)
      ? []
      : [...sightingsOf(brief), ...whereTheLeadIs(brief), ...formOf(brief), ...draftOf(brief)].map(bare),
    brief.state.players.flatMap((player) => aboutPlayer(player, brief)),
    earlierPlays(brief),
  ].flat();
  const seen = new Set<string>();
  return [...statements, ...claims.map((claim) => stated(claim, brief))].filter((statement) => {
    const content = contentOf(statement);
    return !seen.has(content) && seen.add(content);
  });
}
