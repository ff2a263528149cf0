import { expect, it } from 'vitest';
import { linearize } from './linearize';

it("is exact on the paper's example, whatever the order of the keys", () => {
  const record = {
    towerType: 'OUTER_TURRET',
    laneType: 'TOP_LANE',
    buildingType: 'TOWER_BUILDING',
    teamId: 200,
    assistingParticipantIds: [],
    killerId: 4,
    position: { y: 13875, x: 4318 },
    timestamp: 839426,
    type: 'BUILDING_KILL',
  };
  expect(linearize(record)).toBe(
    'BUILDINGKILL|type 839426|timestamp x4318y13875|position 4|killerId |assistingParticipantIds 200|teamId ' +
      'TOWERBUILDING|buildingType TOPLANE|laneType OUTERTURRET|towerType',
  );
});

it("keeps match-v5's new fields but not its damage tables", () => {
  const record = { type: 'CHAMPION_KILL', timestamp: 5, bounty: 300, assistingParticipantIds: [2, 3] };
  expect(linearize({ ...record, victimDamageDealt: [{ magicDamage: 90 }] })).toBe(
    'CHAMPIONKILL|type 5|timestamp 2,3|assistingParticipantIds 300|bounty',
  );
});
