import fc from 'fast-check';

const id = fc.integer({ min: 0, max: 10 });
const position = fc.record({
  x: fc.integer({ min: 0, max: 14_800 }),
  y: fc.integer({ min: 0, max: 14_800 }),
});
const teamId = fc.constantFrom(100, 200);
const laneType = fc.constantFrom('TOP_LANE', 'MID_LANE', 'BOT_LANE');
const itemId = fc.constantFrom(
  3031,
  3078,
  1036,
  2003,
  3340,
  3364,
  2420,
  9999,
  1001,
  3020,
  1201,
  1202,
  3865,
  3867,
);
const wardType = fc.constantFrom('CONTROL_WARD', 'YELLOW_TRINKET', 'UNDEFINED');
const typed = (type: string, fields: Record<string, fc.Arbitrary<unknown>>) =>
  fc.record({ type: fc.constant(type), ...fields }, { noNullPrototype: true });

const kill = fc
  .tuple(fc.integer({ min: 1, max: 10 }), fc.shuffledSubarray([1, 2, 3, 4, 5]), position, fc.nat(900))
  .map(([victimId, seats, at, trueDamage]) => {
    const [killerId = 0, ...assistingParticipantIds] = seats.map((seat) => (victimId <= 5 ? seat + 5 : seat));
    const victimDamageReceived = [killerId, ...assistingParticipantIds, 0].map((participantId, index) => ({
      participantId,
      type: participantId ? 'OTHER' : 'TOWER',
      spellSlot: 3 - index,
      trueDamage: 1 + ((trueDamage * (index + 1)) % 700),
    }));
    return {
      type: 'CHAMPION_KILL',
      victimId,
      killerId,
      assistingParticipantIds,
      position: { ...at },
      victimDamageReceived,
    };
  });

const anyEvent = fc.oneof(
  { arbitrary: kill, weight: 5 },
  typed('BUILDING_KILL', {
    killerId: fc.constant(0),
    teamId,
    laneType,
    position,
    buildingType: fc.constantFrom('TOWER_BUILDING', 'INHIBITOR_BUILDING'),
    towerType: fc.constantFrom('OUTER_TURRET', 'INNER_TURRET', 'BASE_TURRET', 'NEXUS_TURRET'),
  }),
  typed('ELITE_MONSTER_KILL', {
    killerId: id,
    position,
    monsterType: fc.constantFrom('DRAGON', 'BARON_NASHOR', 'RIFTHERALD', 'HORDE', 'ATAKHAN', 'SOMETHING_NEW'),
    monsterSubType: fc.constantFrom(undefined, 'FIRE_DRAGON', 'ELDER_DRAGON'),
  }),
  typed('ITEM_PURCHASED', { participantId: id, itemId }),
  typed('ITEM_DESTROYED', { participantId: id, itemId }),
  typed('ITEM_SOLD', { participantId: id, itemId }),
  typed('ITEM_UNDO', { participantId: id, beforeId: itemId, afterId: fc.constant(0) }),
  typed('WARD_PLACED', { creatorId: id, wardType }),
  typed('WARD_KILL', { killerId: id, wardType }),
  typed('SKILL_LEVEL_UP', { participantId: id, skillSlot: fc.integer({ min: 1, max: 4 }) }),
  typed('LEVEL_UP', { participantId: id, level: fc.integer({ min: 2, max: 18 }) }),
  typed('TURRET_PLATE_DESTROYED', { killerId: id, teamId, laneType }),
  typed('DRAGON_SOUL_GIVEN', { teamId: fc.constantFrom(0, 100, 200), name: fc.constant('Ocean') }),
  typed('FEAT_UPDATE', { teamId, featType: fc.constantFrom(0, 1, 2), featValue: fc.constantFrom(1, 1001) }),
  typed('A_FUTURE_EVENT', { participantId: id }),
);

/** Riot events of every kind between two times, each at its own millisecond. */
export const riotEvents = (from: number, to: number) =>
  fc
    .uniqueArray(fc.tuple(fc.integer({ min: from, max: to }), anyEvent), {
      selector: ([time]) => time,
      maxLength: 40,
      size: 'max',
    })
    .map((events) =>
      events.map(([timestamp, event]) => ({ ...event, type: event.type as string, timestamp })),
    );

export const SEEDED = { seed: 2018, numRuns: 100 };
