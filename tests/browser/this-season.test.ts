import { afterEach, beforeAll, beforeEach, expect, it } from 'vitest';
import { readDocuments } from '../../cli/riot-files';
import { secondsOf } from '../games';
import { dataPath, describeWithData, oneIn } from '../shared-data';
import { createWiki, WIKI_HOST } from '../stand-ins/wiki';
import { expectAccessible } from './accessibility';
import { useHarness } from './harness';
import { expectText, FINAL, forgetVideosAfterEach, setLookUps, textOf } from './panel-steps';

/** Real catalogued videos. No timeline of theirs is public, so the wiki's stand-in serves a game of 2026 under their ids. */
const LCK_2026 = { videoId: 'S1OcLw-37YM', start: 2240, gameId: 'LOLTMNT01_444860', tags: ['T1', 'GEN'] };
const WORLDS_2025 = { videoId: '6wj8x1ySMzU', start: 519, gameId: 'LOLTMNT01_296748', tags: ['FLY', 'T1'] };
const LCK_2023 = {
  videoId: 'yhQgTwWFiDc',
  start: 13550,
  gameId: 'ESPORTSTMNT04_2660040',
  tags: ['T1', 'GEN'],
};
/** No catalogue has this one. */
const LEC_2026 = { videoId: 'lec-2026-g2', start: 400, gameId: 'LOLTMNT05_900002', tags: ['MKOI', 'FNC'] };

const press = (panel, name) => panel.getByRole('button', { name }).first().click();

describeWithData("this season's videos, with Cargo refusing every query", () => {
  const harness = useHarness();
  const wiki = createWiki();
  forgetVideosAfterEach(harness);
  let real;

  function upload({ gameId, tags }, timeline = real.timeline) {
    const participants = real.match.participants.map((player, seat) => ({
      ...player,
      riotIdGameName: `${tags[seat < 5 ? 0 : 1]} Player${seat + 1}`,
    }));
    wiki.addGame(gameId, { match: { ...real.match, participants }, timeline }, 5);
  }

  async function askAt(clock, { videoId, start }, title = 'A VOD') {
    const gameStart = start - 27;
    const video = { title, gameStart, gameOf: FINAL, scoreboard: 'hidden' };
    const tab = await harness.openWatchPage(videoId, { time: gameStart + secondsOf(clock) + 0.3, video });
    await tab.clickExplain();
    return { tab, panel: await harness.panel() };
  }

  /** The score at a clock, counted from Riot's own events. */
  function scoreAt(clock, [blue, red]) {
    const kills = real.timeline.frames
      .flatMap(({ events }) => events)
      .filter(
        ({ type, timestamp, killerId }) =>
          type === 'CHAMPION_KILL' && killerId && timestamp < (secondsOf(clock) + 1) * 1000,
      );
    const byBlue = kills.filter(({ killerId }) => killerId <= 5).length;
    return `${blue} ${byBlue}–${kills.length - byBlue} ${red}`;
  }

  beforeAll(async () => {
    real = await readDocuments(
      ['match', 'timeline'].map((part) => dataPath(`matches/recent/JP1_566638130.${part}.json.gz`)),
    );
  });
  beforeEach(async () => {
    wiki.reset();
    wiki.pages.clear();
    wiki.cargoRefuses = true;
    harness.server.mount(WIKI_HOST, wiki.handler);
    await setLookUps(harness, true);
  });
  afterEach(() => expect(wiki.violations).toEqual([]));

  const seasons = [
    ['LCK 2026', LCK_2026],
    ['Worlds 2025', WORLDS_2025],
    ['LCK 2023', LCK_2023],
  ];

  it.each(oneIn(3, seasons))('give a right card for %s, once look-ups are allowed', async (event, game) => {
    upload(game);
    await setLookUps(harness, false);
    const { panel } = await askAt('19:30', game);
    await press(panel, 'Allow look-ups');
    await expectText(panel, 'score').toBe(scoreAt('19:30', game.tags));
    await expectText(panel, 'occasion').toMatch(new RegExp(`^${event}[^]*Game 1$`));
    expect([await textOf(panel, 'clock'), wiki.asked.length]).toEqual(['19:30', 1]);
    if (game !== LCK_2026) return;

    await expectAccessible(panel, 'this-season');
    const popup = await harness.openPopup();
    await popup.getByText('Games and history').click();
    await expectText(popup, 'stored-games').toMatch(/T1 v GEN\s+LCK 2026.* · 16 Aug 2026/);
    await expectAccessible(popup, 'history');
    await press(popup, 'Remove A VOD');
    await press(popup, /^Remove$/);
    await popup.getByText('No video has cards').waitFor();
  });

  it("find another league's game on its schedule page", async () => {
    upload(LEC_2026);
    const games = [
      { riot_platform_game_id: 'LOLTMNT05_900001', vodstart: 'https://youtu.be/lec-2026-g1?t=380' },
      { riot_platform_game_id: LEC_2026.gameId, vodstart: `https://youtu.be/${LEC_2026.videoId}?t=400` },
    ];
    wiki.addSchedule('LEC/2026 Season/Summer Season', [
      { teams: ['Movistar KOI', 'FNC'], date: '2026-08-09', games },
    ]);
    const { panel } = await askAt('12:00', LEC_2026, 'KOI vs FNC - Mapa 2 | LEC Summer 2026');
    await expectText(panel, 'score').toBe(scoreAt('12:00', LEC_2026.tags));
    await expectText(panel, 'occasion').toMatch(/^LEC 2026[^]*Game 2$/);
    expect(wiki.cargoQueries()).toEqual([]);
  });

  it('name each failure, and can be tried again at once', async () => {
    wiki.refusals.push(500, 404, 'cut');
    const { panel } = await askAt('12:00', LCK_2026);
    for (const words of ['is having trouble', 'not at its usual address', 'could not be read']) {
      await expectText(panel, 'finder').toContain(words);
      await press(panel, 'Try again');
    }
    await expectText(panel, 'finder').toContain('not on Leaguepedia yet');
    await expectAccessible(panel, 'not-uploaded');

    upload({ ...LCK_2026, tags: ['HLE', 'KT'] });
    await press(panel, 'Try again');
    await expectText(panel, 'finder').toContain('is of other teams');
    upload(LCK_2026);
    await press(panel, 'Try again');
    await expectText(panel, 'score').toBe(scoreAt('12:00', LCK_2026.tags));
  });

  it('admit a gap in the timeline on the card', async () => {
    upload(LCK_2026, {
      ...real.timeline,
      frames: real.timeline.frames.filter((_, minute) => minute < 15 || minute > 24),
    });
    const { panel } = await askAt('20:00', LCK_2026);
    await expectText(panel, 'score').toMatch(/^T1 ≥\d+–≥\d+ GEN$/);
    await expectText(panel, 'card').toMatch(/missing|gap/i);
    await expectAccessible(panel, 'gap');
  });

  it('send nothing about a video of something else', async () => {
    const video = { videoId: 'not-a-game1', start: 400 };
    const { panel } = await askAt('5:00', video, 'Herpes vs Shingles: how to tell them apart');
    await expectText(panel, 'finder').toContain('This does not look like a pro League game');
    await expectAccessible(panel, 'not-pro');
    expect(wiki.asked).toEqual([]);
  });
});
