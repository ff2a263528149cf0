import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { madeUpRiotGame, riot } from '../tests/games';
import { buildCli } from '../tools/package/build-cli';
import { openBundle } from './bundle-on-disk';
import { PACKAGE_ROOT } from './package-root';

const folder = mkdtempSync(join(tmpdir(), 'sidecaster-'));
// Built once, since tsx would compile it again for every run.
beforeAll(async () => {
  await buildCli(join(folder, 'dist'));
  for (const name of ['package.json', 'public'])
    cpSync(join(PACKAGE_ROOT, name), join(folder, name), { recursive: true });
});
afterAll(() => rmSync(folder, { recursive: true }));

const runWith = (input, ...args) =>
  new Promise((resolve) =>
    execFile(process.execPath, [join(folder, 'dist/sidecaster.js'), ...args], (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    ).stdin.end(input),
  );
const run = (...args) => runWith('', ...args);

function save(name, content) {
  const text = JSON.stringify(content);
  mkdirSync(join(folder, name, '..'), { recursive: true });
  writeFileSync(join(folder, name), name.endsWith('.gz') ? gzipSync(text) : text);
  return join(folder, name);
}

const { match, timeline } = madeUpRiotGame([riot.kill('10:00', 1, 6)]);

describe('explain --language', () => {
  const explainIn = (code) =>
    run('explain', 'TRLH4_1002520047', '--at', '25:00', '--json', '--language', code);

  it('words the statements and the event in it, however its code is typed', async () => {
    const { stdout, stderr } = await explainIn(' KO_kr');
    const { commentary, statements, event, prompt } = JSON.parse(stdout);
    for (const text of [commentary, event.text, ...statements.map(({ text }) => text)])
      expect(text).toMatch(/\p{sc=Hangul}/u);
    expect([prompt.includes('translation into Korean'), stderr]).toEqual([true, '']);
  });

  it('keeps the facts in English for a language that only a take has, and says so', async () => {
    const { stdout, stderr } = await explainIn('ja');
    expect(JSON.parse(stdout).commentary).toContain('IG took Baron');
    expect(stderr).toContain('they are in English');
  });
});

describe('find', () => {
  it('prints one line of JSON for a title, quoted or not', async () => {
    const { stdout, code } = await run('find', ...'T1 vs GEN - Game 2 - LCK Spring 2023 Week 1'.split(' '));
    expect([code, stdout.trim().split('\n').length]).toEqual([0, 1]);
    expect(JSON.parse(stdout)).toMatchObject({
      gameId: 'ESPORTSTMNT04_2661049',
      teams: ['Gen.G', 'T1'],
      number: 2,
      event: 'LCK 2023 · Spring',
    });
  });

  it('fails with one line for another subject', async () => {
    expect(await run('find', 'Herpes vs Shingles')).toEqual({
      code: 1,
      stdout: '',
      stderr: 'error: This does not look like a pro League game.\n',
    });
  });
});

describe('explain', () => {
  it('gives a line of JSON a moment, with the fields of the contract', async () => {
    const { stdout, code } = await run(
      'explain',
      'https://youtu.be/xZLFVV2qxQQ',
      '--at',
      '24:29, 25.00,99:00',
      '--json',
    );
    const [baron, fight, after] = stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(code).toBe(0);
    expect(baron).toMatchObject({
      clock: '24:29',
      event: { type: 'ELITE_MONSTER_KILL', text: "IG's JackeyLove takes Baron" },
    });
    expect(fight).toMatchObject({
      nearestEvent: { type: expect.any(String), timestamp: expect.any(Number) },
      state: {
        red: {
          tag: 'IG',
          kills: 16,
          towers: 5,
          inhibitors: 0,
          dragons: 2,
          barons: 1,
          gold: expect.any(Number),
        },
      },
      play: { kind: 'teamfight' },
      commentary: expect.stringContaining('Baron, then four for one.'),
      prompt: expect.stringContaining('[Red] took Baron'),
    });
    expect(fight.winChance).toBeLessThan(0.1);
    expect(fight.state.red.players[1]).toMatchObject({
      name: 'Ning',
      champion: 'Camille',
      kills: 6,
      deaths: 0,
      assists: 6,
    });
    expect(Object.keys(fight.state.red.players[1])).toEqual([
      'name',
      'champion',
      'kills',
      'deaths',
      'assists',
      'level',
      'items',
      'cs',
    ]);
    expect(after).toMatchObject({
      coverage: 'over',
      commentary: 'The game is over by this point on the clock.',
    });
  });

  it('takes a game id as the wiki spells it', async () => {
    expect((await run('explain', 'esportstmnt06 1061005', '--at', '0:00')).stdout).toMatch(
      /^00:00 {2}FNC 0-0 SKT/,
    );
  });

  it('warns of damage on standard error, and admits a gap in text and JSON', async () => {
    const purchase = riot.event('1:00', 'ITEM_PURCHASED', { participantId: 1 });
    const damaged = madeUpRiotGame([purchase, riot.kill('14:50', 1, 6)]);
    damaged.timeline.frames.splice(15, 10);
    const file = save('damaged.json', damaged);
    const [text, json] = await Promise.all([
      run('explain', file, '--at', '20:00'),
      run('explain', file, '--at', '14:55,26:00', '--json'),
    ]);
    expect(text).toMatchObject({ code: 0, stdout: expect.stringContaining('AAA 1-0 ZZZ (at least') });
    expect(text.stderr).toMatch(/^Warning: .*"itemId".*\nWarning: .*gap/);
    expect(
      json.stdout
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line)),
    ).toMatchObject([
      { gaps: [], unsure: [] },
      {
        gaps: [{ from: 900_000, until: 1_500_000, missing: 'events' }],
        unsure: expect.arrayContaining(['kills']),
      },
    ]);
  });

  it('takes two files, and reports a truncated timeline', async () => {
    const files = [
      save('cut.json.gz', { frames: timeline.frames.slice(0, 12) }),
      save('details.json', match),
    ];
    const { stdout, stderr } = await run('explain', ...files, '--at', '10:05,30:00');
    expect(stdout).toMatch(/AAA's Arc kills Fyn[^]*truncated/);
    expect(stderr).toContain('stops at 11:00');
  });

  it.each([
    [['https://youtu.be/aaaaaaaaaaa', '--at', '1:00'], 'not in the catalogue'],
    [['missing.json', '--at', '1:00'], 'no file missing.json'],
    [['TRLH4_1002520047', '--at', '12.5'], 'ambiguous'],
  ])('fails in one line for %j', async (args, cause) => {
    const { code, stdout, stderr } = await run('explain', ...args);
    expect([code, stdout, stderr.trim().split('\n')]).toEqual([1, '', [expect.stringContaining(cause)]]);
  });
});

it('index compiles the good games of a folder and names the bad', async () => {
  save('matches/deep/one.match.json', match);
  save('matches/deep/one.timeline.json.gz', timeline);
  save('matches/lonely.json', timeline);
  const out = join(folder, 'index');
  const { code, stderr } = await run('index', '--matches', join(folder, 'matches'), '--all', '--out', out);
  expect([code, stderr]).toEqual([1, expect.stringMatching(/lonely\.json.*match file as well/)]);
  expect(readdirSync(join(out, 'timelines'))).toEqual(['TEST1_7.json.gz']);
  expect((await openBundle([out]).game('TEST1_7')).events).toHaveLength(1);
});

describe('check', () => {
  it('judges each line as a sentence of a take, whatever its line ends', async () => {
    const lines = [
      '\uFEFFHer Hookshot lets Camille engage. ',
      '',
      'FNC secure Baron.',
      'IG gewinnen das Spiel.',
    ];
    const { stdout } = await runWith(
      lines.join('\r\n'),
      'check',
      'TRLH4_1002520047',
      '--at',
      '24:35',
      '--language',
      'DE',
    );
    expect(
      stdout
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line)),
    ).toEqual([
      { sentence: 'Her Hookshot lets Camille engage.', shown: true, fault: null },
      { sentence: 'FNC secure Baron.', shown: false, fault: 'unsupported' },
      { sentence: 'IG gewinnen das Spiel.', shown: false, fault: 'word' },
    ]);
  });

  it('names a language that it does not know', async () => {
    const { code, stderr } = await run('check', 'TRLH4_1002520047', '--at', '1:00', '--language', 'klingon');
    expect([code, stderr]).toEqual([1, expect.stringContaining('Give a code like')]);
  });
});
