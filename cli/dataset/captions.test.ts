import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { InputError } from '../../lib/match/game';
import { SEEDED } from '../../tests/arbitraries';
import { cueTime, printed, scratchFolder, srtOf } from '../../tests/scratch';
import { readCaptions } from './captions';
import { readText } from './text-file';

const { save } = scratchFolder();
const fixture = (name) => readFileSync(`tests/fixtures/captions/${name}`, 'utf8');
const read = async (content, name = 'captions') => readCaptions(readText(save(name, content)), name);

const SPOKEN = [
  { start: 1000, text: 'Arc walks into the river' },
  { start: 3500, text: 'and Fyn is waiting in the brush' },
  { start: 3_608_250, text: 'Café gold: 2 < 3 & rising' },
];

it.each(['plain.srt', 'rolling.vtt', 'rolling.json3'])('reads %s, however it was saved', async (name) => {
  const text = fixture(name);
  expect(await read(text)).toEqual(SPOKEN);
  expect(await read(`\uFEFF${text.replaceAll('\n', '\r\n')}`)).toEqual(SPOKEN);
  expect(await read(text.replaceAll('\n', ' \n\n').trimEnd())).toEqual(SPOKEN);
  expect(await read(gzipSync(text), 'captions.gz')).toEqual(SPOKEN);
});

it('keeps a line that is said twice, and one that is a number', async () => {
  const lines = ['Go!', 'Go!', '100', 'NOTE the gold'];
  const segments = await read(srtOf(lines.map((text, index) => [index * 1000, index * 1000 + 1000, text])));
  expect(segments.map(({ text }) => text)).toEqual(lines);
});

it.each([
  'hp <50 and gold >3k',
  'hp<50 and gold>3k',
  'Arc <3 Fyn, 5> 4',
  'when a <b and c> d',
  'at <10:30 or >12:00',
  'he types <ff> in chat',
])('keeps the brackets of "%s"', async (text) => {
  expect(await read(srtOf([[0, 1000, text]]))).toEqual([{ start: 0, text }]);
});

it.each([
  '<i>hp</i> <B><50</B> <u>now</u>',
  '<v.loud Captain Flowers>hp <c.colorE5E5E5.bg_black><50</c> now</v>',
  '<lang en-GB>hp</lang><00:01.500> &lt;50<00:00:01.900> now',
  `{\\an8}<font color="#ff0000" face='Open Sans' size=12>hp <50</font><br/>now`,
])('drops the tags of %s', async (text) => {
  expect(await read(srtOf([[0, 1000, text]]))).toEqual([{ start: 0, text: 'hp <50 now' }]);
});

it('warns of a cue that ends before it starts', async () => {
  expect(await read(fixture('plain.srt').replace('00:00:01,000', '00:00:09,000'))).toEqual(SPOKEN.slice(1));
  expect(printed('warn')).toContain('do not end after they start');
});

it.each([
  ['1\n00:00:01,500 -> 00:00:03,000\nHello', 'bad time, "00:00:01,500 -> 00:00:03,000"'],
  ['1\n00:00:61,500 --> 00:01:03,000\nHello', 'bad time, "00:00:61,500'],
  ['{"events":[{"tStartMs":"soon"}]}', 'events[0].tStartMs'],
  ['{"events":[', 'not valid JSON'],
  ['A transcript with no times', 'holds no speech'],
  [Buffer.from('\uFEFF1', 'utf16le'), 'not text in UTF-8'],
])('names what is wrong with %j', async (content, cause) => {
  await expect(read(content)).rejects.toThrow(cause);
});

describe('any speech', () => {
  const word = fc.constantFrom('Baron', 'is', 'up', "they're", '3', '2-1', 'früh', '한타', 'go!');
  const speech = fc
    .uniqueArray(fc.tuple(fc.integer({ min: 200, max: 900_000 }), fc.array(word, { minLength: 1 })), {
      selector: ([, words]) => words.join(' '),
      minLength: 1,
    })
    .map((lines) => {
      let time = 0;
      return lines.map(([length, words]) => ({ start: time, end: (time += length), text: words.join(' ') }));
    });
  const vttCue = (start, end, ...lines) => [
    `${cueTime(start)} --> ${cueTime(end)} align:start`,
    ...lines,
    '',
  ];

  it.each([
    ['SRT', (cues) => srtOf(cues.map(({ start, end, text }) => [start, end, text]))],
    [
      'rolling WebVTT',
      (cues) =>
        ['WEBVTT', '']
          .concat(
            ...cues.flatMap(({ start, end, text }, index) => [
              vttCue(start, end - 10, cues[index - 1]?.text ?? ' ', `<c>${text}</c>`),
              vttCue(end - 10, end, text, ' '),
            ]),
          )
          .join('\n'),
    ],
    [
      'json3',
      (cues) =>
        JSON.stringify({
          events: cues.map(({ start, end, text }) => ({
            tStartMs: start,
            dDurationMs: end - start + 2000,
            segs: text.split(/(?= )/).map((utf8) => ({ utf8 })),
          })),
        }),
    ],
  ])('comes back from %s, each line once', (_, write) =>
    fc.assert(
      fc.asyncProperty(speech, async (cues) => {
        expect(await readCaptions(write(cues), 'file')).toEqual(
          cues.map(({ start, text }) => ({ start, text })),
        );
      }),
      SEEDED,
    ),
  );
});

it('reads a damaged file in order, or refuses it with a message', () =>
  fc.assert(
    fc.asyncProperty(
      fc.constantFrom('plain.srt', 'rolling.vtt', 'rolling.json3'),
      fc.nat(600),
      fc.nat(30),
      fc.string(),
      async (name, at, lost, noise) => {
        const text = fixture(name).slice(0, at) + noise + fixture(name).slice(at + lost);
        const result = await readCaptions(text, name).catch((error) => error);
        if (result instanceof Error) return void expect(result).toBeInstanceOf(InputError);
        const starts = result.map(({ start }) => start);
        expect(starts.filter(Number.isFinite).sort((a, b) => a - b)).toEqual(starts);
      },
    ),
    { ...SEEDED, numRuns: 300 },
  ));
