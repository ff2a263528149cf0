import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { afterEach, beforeAll, beforeEach, expect, it } from 'vitest';
import { readDocuments } from '../../cli/riot-files';
import { FIVE_GAME_VIDEO, realVodLinks } from '../data/series-video';
import { dataPath, describeWithData } from '../shared-data';
import { TEXT_MODEL } from '../stand-ins/provider';
import { configureProvider, mountProvider } from '../stand-ins/provider-setup';
import { createWiki, scheduleRow, WIKI_HOST } from '../stand-ins/wiki';
import { DATA_DRAGON } from '../stand-ins/data-dragon';
import { expectAccessible } from './accessibility';
import { useHarness } from './harness';
import {
  askAt,
  cardIn,
  expectText,
  FINAL,
  forgetVideosAfterEach,
  setLookUps,
  textOf,
  videoTimeAt,
} from './panel-steps';

/** A video of Worlds 2019 that the catalogue has, and no build has the timeline of. */
const CATALOGUED = { videoId: 'RdkJGXoX3m4', gameId: 'ESPORTSTMNT06_1071286' };
const FIVE_TIMELINES = ['1002490638', '1002490670', '1002490693', '1002490710', '1002520047'];

const realGame = (...names) => readDocuments(names.map((name) => dataPath('matches', name)));

/** A match-v4 game, as if other teams had played it. No timeline of the stand-in's games is public. */
function playedBy(tags, { match, timeline }) {
  const participantIdentities = match.participantIdentities.map(({ participantId, player }, seat) => ({
    participantId,
    player: { summonerName: player.summonerName.replace(/^\S+/, tags[seat < 5 ? 0 : 1]) },
  }));
  return { match: { ...match, participantIdentities }, timeline };
}
const recent = (id) => [`recent/${id}.match.json.gz`, `recent/${id}.timeline.json.gz`];
const press = (panel, name) => panel.getByRole('button', { name }).first().click();

async function search(panel, text) {
  await panel.getByLabel(/^Search by two teams/).fill(text);
  await panel.keyboard.press('Enter');
}

describeWithData('finding the game', () => {
  const harness = useHarness();
  const wiki = createWiki();
  forgetVideosAfterEach(harness);

  beforeAll(async () => {
    const final = await realGame('worlds-2018/TRLH4_1002520047.json.gz');
    wiki.addGame('TRLH4_1002520047', final);
    wiki.addGame(
      CATALOGUED.gameId,
      playedBy(['G2', 'GRF'], await realGame('patches-v4/ESPORTSTMNT06_1061005.json.gz')),
    );
    wiki.addGame('LOLTMNT01_100002', playedBy(['FNC', 'VIT'], final), 5);
    wiki.addGame('LOLTMNT01_100003', { match: final.match }, 5);
    wiki.addGame('JP1_566638130', await realGame(...recent('JP1_566638130')), 5);
    const links = realVodLinks();
    for (const [index, { gameId }] of links.filter(({ videoId }) => videoId === FIVE_GAME_VIDEO).entries())
      wiki.addGame(
        gameId,
        playedBy(['KC', 'C9'], await realGame(`worlds-2018/TRLH4_${FIVE_TIMELINES[index]}.json.gz`)),
        5,
      );
    wiki.rows.push(
      ...links.map(({ row }) => row),
      ...[1, 2, 3].map((number) =>
        scheduleRow(`LEC/2026 Season/Summer_Week 3_1_${number}`, ['Fnatic', 'Team Vitality'], '2026-08-09', {
          RiotPlatformGameId: `LOLTMNT01_10000${number}`,
        }),
      ),
      scheduleRow('LPL/2026 Season_Week 1_1_1', ['Top Esports', 'JD Gaming'], '2026-01-20', {
        Vod: 'https://youtu.be/lpl-no-data',
      }),
    );
  });
  beforeEach(async () => {
    wiki.reset();
    harness.server.mount(WIKI_HOST, wiki.handler);
    await setLookUps(harness, true);
  });
  afterEach(() => expect(wiki.violations).toEqual([]));

  it('asks before its first look-up, fetches a catalogued game by id, and then has it offline', async () => {
    await setLookUps(harness, false);
    const bundled = await askAt(harness, '25:00');
    await cardIn(bundled.panel).waitFor();
    const { tab, panel } = await askAt(harness, '12:00', CATALOGUED);
    await expectText(panel, 'consent').toMatch(/video's id[^]*lol\.fandom\.com/);
    expect(wiki.asked).toEqual([]);

    await press(panel, 'Allow look-ups');
    await expectText(panel, 'score').toMatch(/^G2 .* GRF$/);
    await expectText(panel, 'source').toContain('Leaguepedia (CC BY-SA 3.0)');
    expect([wiki.asked.length, wiki.cargoQueries().length]).toEqual([1, 0]);

    harness.server.unmount(WIKI_HOST);
    await harness.closePanel();
    await tab.seek(videoTimeAt('14:00'));
    await tab.clickExplain();
    await expectText(await harness.panel(), 'clock').toBe('14:00');
  });

  it("answers from a featured game's record at once, and completes it", async () => {
    const panel = await harness.openPanel();
    // As in a fresh clone, whether or not this build has timelines.
    await panel.evaluate(() => {
      const real = fetch;
      window.fetch = (address, ...rest) => real(String(address).replace('/timelines/', '/none/'), ...rest);
    });
    wiki.refusals.push('db_error');
    const { tab } = await askAt(harness, '25:00');
    await expectText(panel, 'source').toContain('could not give');
    await expectText(panel, 'state').toContain('has no items');
    await tab.clickExplain();
    await expectText(panel, 'source').toContain('Game found through Leaguepedia');
    await expectText(panel, 'state').toContain('Gold is estimated between');
    await expectText(panel, 'headline').toBe('Baron, then four for one');
  });

  it('finds the right game of a series at each position', async () => {
    const starts = realVodLinks().flatMap(({ videoId, start }) =>
      videoId === FIVE_GAME_VIDEO ? start - 27 : [],
    );
    const stretches = starts.slice(1).flatMap((zero, index) => [
      { kind: 'live', seconds: 1500 },
      { kind: 'draft', seconds: zero - starts[index] - 1500 },
    ]);
    const tab = await harness.openWatchPage(FIVE_GAME_VIDEO, { video: { gameStart: starts[0], stretches } });
    const panel = await harness.openPanel();
    await tab.page.bringToFront();
    await expectText(panel, 'empty').toContain('Ready when you are');
    expect(wiki.asked).toEqual([]);

    for (const index of [2, 0, 4, 1, 3]) {
      const { match } = await realGame(`worlds-2018/TRLH4_${FIVE_TIMELINES[index]}.json.gz`);
      const topLaner = match.participantIdentities[0].player.summonerName.replace(/^\S+ /, '');
      await tab.seek(starts[index] + 600 + index + 0.3);
      await tab.clickExplain();
      await expectText(panel, 'clock').toBe(`10:0${index}`);
      await expectText(panel, 'occasion').toContain(`Game ${index + 1}`);
      await expectText(panel, 'state').toContain(topLaner);
      expect(await panel.getByTestId('earlier').getByRole('listitem').count()).toBe(1);
    }
    expect([wiki.cargoQueries().length, wiki.asked.length]).toEqual([0, 5]);

    await tab.seek(starts[1] - 200);
    await tab.clickExplain();
    await expectText(panel, 'notice').toContain('has not started');
  });

  it("only suggests the start link's clock when none can be read", async () => {
    wiki.addGame(
      'LOLTMNT03_266422',
      playedBy(['GEN', 'T1'], await realGame('worlds-2018/TRLH4_1002520047.json.gz')),
      5,
    );
    const tab = await harness.openWatchPage('21--V32Zl0M', {
      time: 523 - 27 + 1500,
      video: { clock: 'hidden', scoreboard: 'hidden' },
    });
    await tab.clickExplain();
    const panel = await harness.panel();
    await expectText(panel, 'notice').toContain('at about 25:00');
    await expectAccessible(panel, 'clock-guess');
    await press(panel, 'Set clock');
    await expectText(panel, 'headline').toBe('Baron, then four for one');
  });

  it('offers the game that a title names while the wiki refuses, and takes "wrong game"', async () => {
    wiki.refusals.push('ratelimited');
    const title = 'IG vs FNC Highlights Game 2 | Worlds 2018 Final <img src=x onerror=alert(1)>';
    const { tab, panel } = await askAt(harness, '25:00', {
      videoId: 'highlights1',
      video: { title, gameOf: FINAL, scoreboard: 'hidden' },
    });
    await expectText(panel, 'finder').toMatch(/Leaguepedia is busy[^]*Try again in 0[01]:/);
    await expectText(panel, 'offer').toMatch(
      /^FNC v IG\s+Worlds 2018 · Knockout · .*\s+Yes, game 2\s+another game\s+1\s+3\s+4\s+5$/i,
    );
    await expectAccessible(panel, 'offers-busy');
    await tab.clickExplain();
    await press(panel, 'Yes, game 2');
    await expectText(panel, 'score').toBe('FNC 3–12 IG');
    expect(wiki.asked).toHaveLength(1);

    await press(panel, 'Wrong game?');
    await press(panel, 'Game 1');
    await expectText(panel, 'headline').toBe('Baron, then four for one');
    await harness.closePanel();
    await tab.clickExplain();
    await expectText(await harness.panel(), 'headline').toBe('Baron, then four for one');
  });

  it("finds this week's game on the wiki through Cargo when no schedule page has it", async () => {
    const video = { title: 'FNC vs VIT - LEC Summer 2026 co-stream', gameOf: FINAL, scoreboard: 'hidden' };
    const { tab, panel } = await askAt(harness, '25:00', { videoId: 'co-stream_1', video });
    await expectText(panel, 'offer').toMatch(/Fnatic v Team Vitality\s+LEC 2026 · Summer · Week 3/);
    await tab.clickExplain();
    await press(panel, 'Game 5');
    await expectText(panel, 'finder').toContain('No match data was found');
    await press(panel, 'Game 3');
    await expectText(panel, 'finder').toContain('has no timeline');
    expect(wiki.cargoQueries()).toHaveLength(2);

    await search(panel, 'fnatic');
    await expectText(panel, 'finder').toContain('Name both teams');
    await search(panel, 'Aurora vs Borealis');
    await expectText(panel, 'finder').toContain('No game between those teams');
    await search(panel, 'vitality v fnatic 2026 game 2');
    await press(panel, 'Yes, game 2');
    await expectText(panel, 'headline').toBe('Baron, then four for one');
    expect(wiki.cargoQueries()).toHaveLength(3);
  });

  it("takes a pasted id, and names a new patch's items from Data Dragon once", async () => {
    harness.server.mount(DATA_DRAGON, (request, response) => {
      const file = /^\/cdn\/16\.\d+\.1\/data\/en_US\/(item|champion)\.json$/.exec(request.url)?.[1];
      const body = file && gunzipSync(readFileSync(dataPath(`ddragon/15.22.1/${file}.json.gz`))).toString();
      response
        .writeHead(file ? 200 : 403, { 'access-control-allow-origin': '*' })
        .end(body?.replaceAll('"Boots"', '"Boots of 2026"'));
    });
    const { tab, panel } = await askAt(harness, '10:00', { videoId: 'unlisted001' });
    await search(panel, ' jp1 566638130 ');
    await cardIn(panel).waitFor();
    const newItem = (page) => page.getByTitle('Boots of 2026').first().waitFor();
    await newItem(panel);
    await harness.closePanel();
    await tab.clickExplain();
    await newItem(await harness.panel());
    expect(harness.server.requests.filter(({ path }) => path.endsWith('/item.json'))).toHaveLength(1);
    harness.server.unmount(DATA_DRAGON);
  });

  it('imports dropped files with nothing sent, lists the game, and forgets it when removed', async () => {
    await setLookUps(harness, false);
    const { tab, panel } = await askAt(harness, '21:00', {
      videoId: 'scrim-00001',
      video: { title: 'TES vs JDG' },
    });
    await expectText(panel, 'finder').toContain('Look it up on Leaguepedia?');
    await expectAccessible(panel, 'consent');
    await press(panel, 'Not now');
    expect(await panel.getByTestId('consent').count()).toBe(0);
    const [match, timeline] = recent('JP1_546614216').map((name) => dataPath('matches', name));
    await panel.getByLabel(/own match files/).setInputFiles([timeline]);
    await expectText(panel, 'finder').toContain('is the timeline. Now choose or drop its match file');

    const files = [match].map((path) => [path.split('/').pop(), readFileSync(path, 'base64')]);
    const dataTransfer = await panel.evaluateHandle((files) => {
      const transfer = new DataTransfer();
      for (const [name, bytes] of files)
        transfer.items.add(new File([Uint8Array.from(atob(bytes), (c) => c.charCodeAt(0))], name));
      return transfer;
    }, files);
    await panel.getByText('Follow along').dispatchEvent('drop', { dataTransfer });
    await expectText(panel, 'source').toContain('From your own files');
    await expectText(panel, 'clock').toBe('21:00');

    const popup = await harness.openPopup();
    await popup.getByText('Games and history').click();
    await expectText(popup, 'stored-games').toContain('JP1_546614216 · Your files');
    await expectAccessible(popup, 'stored-games');
    await popup.getByLabel(/^Look up unknown games/).check();
    await press(popup, /^Remove /);
    await press(popup, /^Remove$/);
    await popup.getByText('None yet').waitFor();
    expect(wiki.asked).toEqual([]);
    await tab.page.bringToFront();
    await tab.clickExplain();
    await expect.poll(() => wiki.cargoQueries().length).toBeGreaterThan(0);
    await expectText(await harness.panel(), 'finder').toContain('does not know this video');
    expect(JSON.stringify(wiki.asked)).not.toContain('546614216');
  });

  it('says what would help, or has a model that sees describe the frame, marked as unchecked', async () => {
    const { tab, panel } = await askAt(harness, '10:00', {
      videoId: 'lpl-no-data',
      video: { title: 'TES vs JDG', gameOf: FINAL, scoreboard: 'hidden' },
    });
    await expectText(panel, 'finder').toMatch(/No match data for this game[^]*a model that can see/);

    const provider = mountProvider(harness, 'openai', {
      reply: 'Five players gather in the river. JDG will win this game. The score is level.',
    });
    await configureProvider(harness, { provider: 'openai' });
    await tab.page.bringToFront();
    await tab.clickExplain();
    await expectText(panel, 'frame-alone').toMatch(
      /unchecked\s+Five players gather in the river\. The score is level\.[^]*may be wrong/i,
    );
    expect(provider.generations()).toMatchObject([
      { image: expect.any(Buffer), prompt: expect.not.stringMatching(/TES|JDG/) },
    ]);
    await expectAccessible(panel, 'frame-alone');

    await configureProvider(harness, { provider: 'openai', model: TEXT_MODEL });
    await tab.page.bringToFront();
    await tab.clickExplain();
    await expectText(panel, 'frame-offer').toContain('cannot see pictures');
    expect(await textOf(panel, 'finder')).not.toContain('Five players');
  });
});
