import { opposite, type BuildingKill, type EventOf, type Structure } from '../events';
import { distance, nearestSite, SITES, type Point, type Site } from '../map';
import { killerIfAny, BadField, helpers, isCode, lane, needed, positionOf, table, team } from './fields';
import type { RiotEvent } from './fields';

const turret = table<Structure>({
  OUTER_TURRET: 'outer',
  INNER_TURRET: 'inner',
  BASE_TURRET: 'base',
  NEXUS_TURRET: 'nexus',
});

/** The map of 2014 lies up to this far from today's. */
const SAME_SITE = 600;
/** An inhibitor stands close behind its turret, so only an exact position tells the two apart. */
const EXACT_SITE = 100;
/** Some realms give a plate the position of a champion who is hitting it. */
const PLATE_REACH = 2000;

const TURRETS = SITES.filter((site) => site.structure !== 'inhibitor');

function siteAt(point: Point | undefined, sites: Site[], reach: number): Site | undefined {
  const site = point && sites.length > 0 ? nearestSite(point, sites) : undefined;
  return site && distance(site, point!) <= reach ? site : undefined;
}

/**
 * `teamId` is usually the side that lost the building, and sometimes the side that took it. So the position says
 * whose it was, and stands in for any other field that is missing. Null for a kind of building we do not know.
 */
export function readBuilding(event: RiotEvent, timestamp: number): BuildingKill | null {
  const isTurret = event.buildingType === 'TOWER_BUILDING';
  const stated = event.buildingType === 'INHIBITOR_BUILDING' ? 'inhibitor' : turret(event.towerType);
  const code = isTurret ? event.towerType : event.buildingType;
  if (!stated && isCode(code) && code !== 'UNDEFINED_TURRET') return null;

  const position = positionOf(event);
  const statedLane = stated === 'nexus' ? 'mid' : lane(event.laneType);
  const alike = (isTurret ? TURRETS : SITES).filter(
    (site) => site.structure === (stated ?? site.structure) && site.lane === (statedLane ?? site.lane),
  );
  const placed = siteAt(position, alike, stated || isTurret ? SAME_SITE : EXACT_SITE);
  if (!placed && !stated) throw new BadField(isTurret ? 'towerType' : 'buildingType');
  if (!placed && !statedLane) throw new BadField('laneType');
  const site = placed ?? alike.find(({ owner }) => owner === needed(team(event.teamId), 'teamId'))!;
  const { x, y } = position ?? site;
  return {
    type: 'BUILDING_KILL',
    timestamp,
    player: killerIfAny(event),
    side: opposite(site.owner),
    assists: helpers(event),
    lane: site.lane,
    structure: site.structure,
    x,
    y,
  };
}

/** As with buildings, the position outranks `teamId`, and on some realms `laneType` is wrong too. */
export function readPlate(event: RiotEvent, timestamp: number): EventOf<'TURRET_PLATE_DESTROYED'> {
  const site = siteAt(positionOf(event), TURRETS, PLATE_REACH);
  return {
    type: 'TURRET_PLATE_DESTROYED',
    timestamp,
    player: killerIfAny(event),
    side: opposite(site?.owner ?? needed(team(event.teamId), 'teamId')),
    lane: site?.lane ?? needed(lane(event.laneType), 'laneType'),
  };
}
