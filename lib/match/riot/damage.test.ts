import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { riotEvents, SEEDED } from '../../../tests/arbitraries';
import { madeUpGame, madeUpRiotGame, riot } from '../../../tests/games';
import { formatClock } from '../clock';
import { readRiotGame } from './read-game';

const without = (event, ...fields) =>
  Object.fromEntries(Object.entries(event).filter(([k]) => !fields.includes(k)));

function damaged(events, damage) {
  const { match, timeline } = madeUpRiotGame(events);
  return readRiotGame({ match, timeline: { frames: damage(timeline.frames) } });
}

describe('duplicates', () => {
  const potion = riot.item('0:05', 'PURCHASED', 1, 2003);
  const opening = [potion, potion, riot.item('0:05', 'PURCHASED', 1, 3070)];

  it.each([
    ['each event', (frames) => frames.map((f) => ({ ...f, events: f.events.flatMap((e) => [e, e]) }))],
    ['each frame', (frames) => [...frames, ...frames]],
    [
      'a frame into the next',
      (fs) => fs.map((f, i) => ({ ...f, events: [...f.events, ...(fs[i - 1]?.events ?? [])] })),
    ],
  ])('counts once when %s is sent again, and keeps two potions two', (_, damage) => {
    const once = madeUpGame(opening);
    expect(once.events).toHaveLength(3);
    expect(damaged(opening, damage)).toEqual(once);
    fc.assert(
      fc.property(riotEvents(60_000, 2_400_000), (events) => {
        const major = events.filter((event) => 'position' in event);
        expect(damaged(major, damage)).toEqual(madeUpGame(major));
      }),
      { ...SEEDED, numRuns: 20 },
    );
  });

  it('drops a kill that is sent again a moment later, but not a second death', () => {
    const kills = ['10:00', '10:01', '11:00'].map((clock) => riot.kill(clock, 1, 6));
    expect(madeUpGame(kills).events.map(({ timestamp }) => timestamp)).toEqual([600_000, 660_000]);
  });
});

describe('structures', () => {
  const blueTop = riot.building('11:00', 8, 100, 'TOP_LANE', 'OUTER_TURRET', [981, 10441]);
  const inhibitor = riot.building('25:00', 1, 200, 'MID_LANE', undefined, [11598, 11667]);

  it.each([
    ["the taker's teamId", { ...blueTop, teamId: 200 }],
    ['no towerType', without(blueTop, 'towerType')],
    ['no position', without(blueTop, 'position')],
    ['only a position', without(blueTop, 'towerType', 'buildingType', 'laneType', 'teamId')],
  ])('reads a turret with %s', (_, event) => expect(madeUpGame([event])).toEqual(madeUpGame([blueTop])));

  it('tells an inhibitor from its turret by an exact position', () => {
    expect(madeUpGame([without(inhibitor, 'buildingType')])).toEqual(madeUpGame([inhibitor]));
  });

  it('gives a plate to the side whose turret it is not, in the lane where it is', () => {
    const fields = { teamId: 100, killerId: 0, laneType: 'BOT_LANE', position: { x: 8500, y: 8100 } };
    const { events } = madeUpGame([riot.event('9:00', 'TURRET_PLATE_DESTROYED', fields)]);
    expect(events).toMatchObject([{ side: 'blue', lane: 'mid' }]);
  });
});

describe('a monster with no monsterType', () => {
  const untyped = (clock, pit) => without(riot.monster(clock, 2, pit), 'monsterType');

  it.each([
    ['15.4', '7:00', 'grub'],
    ['15.4', '22:00', 'herald'],
    ['14.4', '22:00', 'baron'],
  ])('in the top pit on %s at %s is the %s', (version, clock, monster) => {
    expect(madeUpGame([untyped(clock, 'HORDE')], { version }).events).toMatchObject([{ monster }]);
  });

  it('is a dragon in the bottom pit, and the Elder after a soul', () => {
    const kills = ['6:00', '12:00', '18:00', '24:00', '31:00'].map((clock) => untyped(clock, 'DRAGON'));
    const { events } = madeUpGame(kills, { version: '14.4' });
    expect(events.map(({ monster }) => monster)).toEqual(['dragon', 'dragon', 'dragon', 'dragon', 'elder']);
  });
});

describe('an unreadable event', () => {
  const nowhere = { position: { x: 3000, y: 8000 } };

  it.each([
    ['victimId', 'kill', { ...riot.kill('21:00', 1, 6), victimId: 'six' }],
    ['killerId', 'kill', without(riot.kill('21:00', 1, 6), 'killerId', 'type')],
    [
      'monsterType',
      'monster',
      { ...without(riot.monster('21:00', 2, 'BARON_NASHOR'), 'monsterType'), ...nowhere },
    ],
    [
      'towerType',
      'structure',
      { ...riot.building('21:00', 1, 200, 'MID_LANE', 'UNDEFINED_TURRET'), ...nowhere },
    ],
  ])("is a gap, with a warning that names Riot's %s", (name, missing, event) => {
    expect(madeUpGame([event])).toMatchObject({
      events: [],
      gaps: [{ from: 1_260_000, until: 1_260_000, missing }],
      warnings: [expect.stringContaining(`"${name}"`)],
    });
  });

  it('is only skipped when it is minor', () => {
    const purchase = riot.event('3:00', 'ITEM_PURCHASED', { participantId: 1 });
    expect(madeUpGame([purchase, riot.kill('4:00', 1, 6)])).toMatchObject({
      events: [{ type: 'CHAMPION_KILL' }],
      gaps: [],
      warnings: ['Skipped each ITEM_PURCHASED event whose "itemId" is missing or invalid.'],
    });
  });
});

describe('lost minutes', () => {
  const wards = Array.from({ length: 800 }, (_, i) =>
    riot.event(formatClock(1 + 3 * i), 'WARD_PLACED', { creatorId: 5, wardType: 'CONTROL_WARD' }),
  );
  const isLost = (minute) => minute >= 15 && minute <= 24;
  const dropped = (frames) => frames.filter((_, minute) => !isLost(minute));
  const asVersion5 = (frames) =>
    frames.map((frame, i) => ({ ...frame, events: frames[i - 1]?.events ?? [] }));
  const lacking = (field) => (frames) =>
    frames.map((frame, i) => (isLost(i) ? without(frame, field) : frame));

  it.each([
    ['nothing', (frames) => frames, []],
    ['match-v4 frames', dropped, [['events', 15, 25]]],
    [
      'match-v5 frames',
      (frames) => dropped(asVersion5(frames)),
      [
        ['events', 14, 24],
        ['gold', 24, 25],
      ],
    ],
    ['the first frames', (frames) => frames.slice(5), [['events', 0, 5]]],
    ['only events', lacking('events'), [['events', 15, 25]]],
    ['only snapshots', lacking('participantFrames'), [['gold', 15.5, 25]]],
  ])('are found when %s went missing', (_, damage, gaps) => {
    const found = damaged(wards, damage).gaps;
    expect(found.map(({ missing, from, until }) => [missing, from / 60_000, until / 60_000])).toEqual(gaps);
  });
});

it('warns of an objective that the match has and the timeline lacks', () => {
  const { match, timeline } = madeUpRiotGame([riot.monster('21:00', 2, 'BARON_NASHOR')]);
  const warningsWith = (blue) =>
    readRiotGame({ match: { ...match, teams: [{ teamId: 100, ...blue }] }, timeline }).warnings;
  expect(warningsWith({ baronKills: 1 })).toBeUndefined();
  expect(warningsWith({ baronKills: 2 })).toEqual([expect.stringContaining('barons do not add up')]);
  expect(warningsWith({ objectives: { tower: { kills: 1 } } })).toEqual([expect.stringContaining('towers')]);
});

it.each([
  ['300 frames', () => Array(301).fill({})],
  ['20,000 events', (frames) => [{ ...frames[0], events: Array(20_001).fill({}) }]],
  [
    '1,000 kills',
    (frames) => [
      { ...frames[0], events: Array.from({ length: 1001 }, (_, x) => riot.kill('1:00', 1, 6, [], [x, 0])) },
    ],
  ],
])('refuses more than %s', (limit, damage) => expect(() => damaged([], damage)).toThrow(`limit of ${limit}`));

it('names a new champion from the names that are passed, and keeps nothing of them', () => {
  const files = madeUpRiotGame();
  files.match.participants[0].championId = 9001;
  expect(readRiotGame(files, { 9001: ['Newcomer'] }).players[0].champion).toBe('Newcomer');
  expect(readRiotGame(files).players[0].champion).toBe('Unknown champion');
});
