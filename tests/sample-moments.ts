import { briefOf } from '../lib/analysis/brief';
import { cutAt } from '../lib/match/cut';
import { isMajor } from '../lib/match/events';
import { readRiotGame } from '../lib/match/riot/read-game';
import { briefAt, featuredGames, madeUpGame, madeUpRiotGame, riot } from './games';

/** Just after every third big event, once the dust has settled, and now and then. */
const real = featuredGames.flatMap((game) => {
  const times = game.events.filter(isMajor).map(({ timestamp }) => Math.ceil(timestamp / 1000));
  const clocks = times.flatMap((time, index) => (index % 3 === 0 ? [time, time + 12] : []));
  for (let clock = 20; clock < game.endsAt / 1000; clock += 70) clocks.push(clock);
  return clocks.map((clock) => briefOf(cutAt(game, clock)));
});

const at = (clocks: string, events, version = '16.4') => {
  const game = madeUpGame(events, { version });
  return clocks.split(' ').map((clock) => briefAt(game, clock));
};

const dragons = ['6:00', '12:00', '18:00', '24:00'].map((clock) =>
  riot.monster(clock, 7, 'DRAGON', 'FIRE_DRAGON'),
);
const nexus = (clock, spot) => riot.building(clock, 8, 100, 'MID_LANE', 'NEXUS_TURRET', spot);
const nexusTurrets = [nexus('30:00', [1748, 2270]), nexus('30:05', [2177, 1807])];
const feat = (clock, teamId, featType) =>
  riot.event(clock, 'FEAT_UPDATE', { teamId, featType, featValue: 1001 });
const inDragonPit = (clock) => ({ ...riot.monster(clock, 2, 'RIFTHERALD'), position: dragons[0].position });
const lost = (clock) => riot.event(clock, 'ELITE_MONSTER_KILL', { killerId: 2 });

function withGap() {
  const files = madeUpRiotGame([riot.kill('14:00', 6, 1)]);
  files.timeline.frames.splice(15, 10);
  files.timeline.frames.at(-1).participantFrames[1].totalGold += 5000;
  return ['20:00', '26:00', '40:01'].map((clock) => briefAt(readRiotGame(files), clock));
}

function behindWithSoul() {
  const files = madeUpRiotGame(dragons, { version: '16.4' });
  files.timeline.frames[27].participantFrames[1].totalGold += 5000;
  return briefAt(readRiotGame(files), '27:01');
}

const hurt = (kill, ...hits) => ({
  ...kill,
  victimDamageReceived: hits.map(([participantId, trueDamage, fields]) => ({
    participantId,
    trueDamage,
    ...fields,
  })),
});
const BARON = { type: 'MONSTER', name: 'SRU_Baron' };

const withDamage = () => [
  ...at('8:12', [
    hurt(
      riot.kill('8:00', 2, 6, [1]),
      [1, 600, { spellSlot: 3 }],
      [1, 300, { spellName: 'summonerdot' }],
      [2, 100],
    ),
  ]),
  ...at('8:12', [hurt(riot.kill('8:00', 2, 6, [1]), [2, 600], [1, 100])]),
  ...at('8:12', [hurt(riot.kill('8:00', 2, 6), [0, 600, { type: 'TOWER' }], [2, 300])]),
  ...at('24:15', [
    hurt(riot.kill('24:00', 6, 2), [0, 900, BARON], [6, 500]),
    hurt(riot.kill('24:03', 6, 3), [0, 100, BARON], [6, 2500, { spellSlot: 3 }]),
  ]),
];

const withPlates = () =>
  at(
    '10:00',
    ['8:00', '8:30'].map((clock) =>
      riot.event(clock, 'TURRET_PLATE_DESTROYED', { teamId: 200, killerId: 0, laneType: 'MID_LANE' }),
    ),
  );

/** What the featured games do not hold. */
const madeUp = [
  ...at('24:05 24:50 29:00 30:10', dragons),
  ...at('24:20', [
    ...dragons,
    riot.item('24:15', 'DESTROYED', 3, 1201),
    riot.item('24:16', 'DESTROYED', 8, 1201),
  ]),
  ...at('24:40', [...dragons, riot.kill('24:35', 1, 6), riot.item('24:36', 'DESTROYED', 3, 1201)]),
  ...at('7:05 17:05', [feat('7:00', 200, 0), feat('14:00', 100, 1), feat('17:00', 100, 2)], '15.4'),
  ...at('30:06 33:02', nexusTurrets),
  ...at('9:02 9:20', [riot.kill('9:00', 0, 6), riot.kill('9:05', 6, 2)]),
  ...at('21:05 23:05', [lost('21:00'), lost('23:00')]),
  ...at('9:00 9:10 9:20 9:30 9:40', [
    riot.event('9:00', 'CHAMPION_TRANSFORM', { participantId: 2 }),
    riot.event('9:10', 'ELITE_MONSTER_KILL', {
      killerId: 0,
      killerTeamId: 300,
      monsterType: 'HORDE',
      position: { x: 5007, y: 10471 },
    }),
    riot.event('9:20', 'DRAGON_SOUL_GIVEN', { teamId: 0, name: 'Ocean' }),
    riot.event('9:30', 'CHAMPION_SPECIAL_KILL', { killerId: 2, killType: 'KILL_MULTI' }),
    riot.event('9:40', 'TURRET_PLATE_DESTROYED', { teamId: 200, killerId: 0, laneType: 'MID_LANE' }),
  ]),
  ...at('18:05 22:30', dragons),
  ...at('24:25', [...dragons, inDragonPit('24:03')]),
  ...at('6:20 7:30', [dragons[0], inDragonPit('6:03')]),
  ...at('30:03', [
    riot.kill('30:00', 1, 6, [2, 3], [2500, 2500]),
    riot.kill('30:01', 7, 1, [8, 9], [2500, 2500]),
    riot.kill('30:02', 2, 7, [3, 4], [2500, 2500]),
  ]),
  ...at('8:10', [riot.monster('8:00', 2, 'HORDE')]),
  ...at('14:02', [riot.item('14:00', 'PURCHASED', 4, 3031)]),
  ...at('10:02', [
    riot.event('10:00', 'SKILL_LEVEL_UP', { participantId: 3, skillSlot: 4, levelUpType: 'NORMAL' }),
  ]),
  ...at('10:02', [riot.event('10:00', 'LEVEL_UP', { participantId: 3, level: 6 })]),
  ...at(
    '21:10',
    ['21:01', '21:03', '21:05', '21:07'].map((clock) =>
      riot.event(clock, 'WARD_KILL', { killerId: 5, wardType: 'YELLOW_TRINKET' }),
    ),
  ),
  ...at(
    '9:02',
    ['9:00', '9:01'].map((clock, seat) => riot.item(clock, 'DESTROYED', 3 + 5 * seat, 1201)),
  ),
  ...at('33:02', [...nexusTurrets, riot.item('33:00', 'DESTROYED', 3, 1201), riot.kill('33:01', 1, 6)]),
  briefOf(cutAt(madeUpGame(dragons), 1170), 0),
  ...withGap(),
  ...withDamage(),
  ...withPlates(),
  behindWithSoul(),
];

/** Moments that between them give every kind of statement. */
export const sampleBriefs = [...real, ...madeUp];
