import { beforeAll, expect, it } from 'vitest';
import { findGameFiles, readDocuments } from '../../cli/riot-files';
import { featsWonAt } from '../../lib/analysis/feats';
import { soulDragonOf } from '../../lib/analysis/soul';
import { describeEvent } from '../../lib/wording/describe-event';
import { clockOf, formatClock } from '../../lib/match/clock';
import { cutAt } from '../../lib/match/cut';
import { isMajor, isMonster, SIDES } from '../../lib/match/events';
import { itemAt } from '../../lib/match/names/items';
import { readRiotGame } from '../../lib/match/riot/read-game';
import { inventoryAccuracy } from '../../tools/fit/measures';
import { sweep } from '../../tools/fit/sweep';
import { briefAt, cardAt } from '../games';
import { dataPath, describeWithData, oneIn } from '../shared-data';

const SWIFTPLAY = 'EUW1_7261321891';

describeWithData('the games of 2022 to 2026', () => {
  let corpus, games;
  const game = (id) => games.find((known) => known.id === id);
  const quirk = async (name) => readRiotGame(await readDocuments([dataPath(`quirks/${name}.json.gz`)]));
  const itemsOf = (of, clock, champion) =>
    briefAt(of, clock).state.players.find((p) => p.champion === champion).items;
  const whole = (of) => cutAt(of, of.endsAt / 1000);

  beforeAll(async () => {
    const files = [
      ...(await findGameFiles(dataPath('modern'))),
      ...(await findGameFiles(dataPath('matches/recent'))),
    ];
    const documents = await Promise.all(
      files.filter(([path]) => !path.includes(SWIFTPLAY)).map(readDocuments),
    );
    corpus = documents.map(({ match, timeline }) => ({
      game: readRiotGame({ match, timeline }),
      details: match,
      timeline,
    }));
    games = corpus.map((known) => known.game);
  });

  it('are whole, and add up to their matches', () => {
    expect(games).toHaveLength(23);
    expect(games.flatMap(({ gaps, warnings = [] }) => [...gaps, ...warnings])).toEqual([]);
  });

  it('have a timer that has run out for every monster taken', () => {
    const untimed = games.flatMap((of) =>
      of.events.filter(isMonster).flatMap((kill) => {
        const { spawns } = briefAt(of, formatClock(kill.timestamp / 1000 - 1));
        const isUp = spawns.some(({ monster, at }) => monster === kill.monster && at <= kill.timestamp);
        return isUp ? [] : `${of.id} ${clockOf(kill)} ${kill.monster}`;
      }),
    );
    expect(untimed).toEqual([]);
  });

  it('end with the items that Riot lists, and every one has a name from 14.1 on', () => {
    const { found, right } = inventoryAccuracy(corpus);
    expect(Math.min(found, right)).toBeGreaterThan(0.97);
    const unnamed = games
      .filter(({ patch }) => patch >= 1401)
      .flatMap((of) =>
        briefAt(of, '99:00').state.players.flatMap(({ items }) => items.filter((id) => !itemAt(of, id))),
      );
    expect(unnamed).toEqual([]);
  });

  it('tell each soul for a minute, and the feats when they are won', () => {
    const after = (of, time, seconds) => cardAt(of, formatClock(time / 1000 + seconds));
    const souls = games.flatMap((of) => {
      const soul = soulDragonOf(whole(of));
      return soul ? [0, 3, 10, 20, 35, 60].map((seconds) => after(of, soul.timestamp, seconds)) : [];
    });
    const feats = games.flatMap((of) =>
      SIDES.flatMap((side) => featsWonAt(whole(of), side) ?? []).map((at) => after(of, at, 1)),
    );
    expect([souls.length / 6, feats.length]).toEqual([5, 5]);
    expect(souls.filter((card) => !/\bsoul\b/.test(card))).toEqual([]);
    expect(feats.filter((card) => !/won the Feats/.test(card))).toEqual([]);
    expect(cardAt(game('ESPORTSTMNT01_3096461'), '32:43')).toContain('the soul for Baron');
    expect(cardAt(game('JP1_497158018'), '17:47')).toContain('Red have won the Feats');
  });

  it('tell each role quest as it ends', () => {
    const cards = games.flatMap((of) =>
      briefAt(of, '99:00').state.players.flatMap(({ quest }) =>
        quest ? cardAt(of, formatClock(quest.at / 1000)) : [],
      ),
    );
    expect(cards).toHaveLength(20);
    expect(cards.filter((card) => !/role quest/.test(card))).toEqual([]);
  });

  it('give plates and buildings to the side that took them', async () => {
    const flipped = game('ESPORTSTMNT03_2961931');
    expect(
      describeEvent(
        flipped.events.find(({ type }) => type === 'TURRET_PLATE_DESTROYED'),
        flipped,
      ),
    ).toMatch(/^GSNS break/);
    expect(cardAt(await quirk('building-team-flipped'), '11:45')).toContain("Blue's top outer turret");
  });

  it('stand a Nexus turret up again', async () => {
    const card = cardAt(await quirk('nexus-turret-respawn'), '34:02');
    expect(card).toContain('standing again');
    expect(card).not.toMatch(/exposed|gap/);
  });

  it("follow quests' boots, Viego, an undo of zeros and the supports' items", async () => {
    expect(itemsOf(game('JP1_566638130'), '27:49', 'Ziggs')).toEqual([
      1056, 2031, 6655, 3020, 4645, 3089, 4630, 3363,
    ]);
    expect(itemsOf(game('JP1_566638130'), '27:49', 'Yone')).toContain(3172);
    expect(itemsOf(game('JP1_497158018'), '21:40', 'Viego')).toContain(6672);
    expect(itemsOf(await quirk('undo-zero'), '15:07', 'Yone')).toEqual([1054, 2003, 3111, 3340]);
    for (const support of ['Poppy', 'Braum'])
      expect(itemsOf(game('JP1_546614216'), '2:00', support)).toContain(3865);
  });

  it('lose no kill, structure or monster unadmitted when minutes go missing', () => {
    for (const { game: real, details, timeline } of corpus) {
      const holed = readRiotGame({ match: details, timeline: { frames: timeline.frames.toSpliced(10, 5) } });
      const kept = new Set(holed.events.map(({ timestamp }) => timestamp));
      const [{ from, until }] = holed.gaps;
      const lost = real.events.filter((event) => isMajor(event) && !kept.has(event.timestamp));
      expect(lost.filter(({ timestamp }) => timestamp < from || timestamp > until)).toEqual([]);
      expect(from).toBeGreaterThanOrEqual(540_000);
    }
  });

  it('are narrated cleanly at every minute', () => expect(sweep(oneIn(3, games), 60).faults).toEqual([]));
});
