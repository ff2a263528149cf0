import { parseText } from 'media-captions';
import * as z from 'zod/mini';
import { InputError } from '../../lib/match/game';
import { validate } from '../../lib/match/validate';
import { withoutMarkup } from './cue-markup';
import { parseJson } from './text-file';

/** Times are milliseconds of video. */
export interface Segment {
  start: number;
  text: string;
}

interface Cue extends Segment {
  end: number;
}

const json3Schema = z.object({
  events: z.array(
    z.object({
      tStartMs: z._default(z.number(), 0),
      dDurationMs: z._default(z.number(), 0),
      segs: z._default(z.array(z.object({ utf8: z._default(z.string(), '') })), []),
    }),
  ),
});

function readJson3(text: string, name: string): Cue[] {
  return validate(json3Schema, parseJson(text, name), name).events.map(({ tStartMs, dDurationMs, segs }) => ({
    start: tStartMs,
    end: tStartMs + dDurationMs,
    text: segs.map(({ utf8 }) => utf8).join(''),
  }));
}

/** A line with a broken arrow counts too, so that it is reported and not taken for speech. */
const TIMING = /^\S*\d\s*-->|^\d+:\d\d(?::\d\d)?[.,]\d+\W+\d+:\d\d/;

/** The lines of each cue, from its timing on. Empty lines cannot be trusted to divide cues: rolling ones hold some. */
function blocksOf(text: string): string[][] {
  const lines = text.split(/\r\n?|\n/).map((line) => line.trim());
  const blocks: string[][] = [];
  let inComment = false;
  lines.forEach((line, index) => {
    const opensBlock = !lines[index - 1];
    const [next = '', afterNext = ''] = lines.slice(index + 1, index + 3);
    const isNumber = /^\d+$/.test(line);
    const isLabel = next
      ? TIMING.test(next) && (opensBlock || isNumber)
      : TIMING.test(afterNext) && opensBlock && isNumber;
    if (opensBlock) inComment = /^(NOTE|STYLE|REGION)(\s|$)/.test(line);
    // The parser would take a cue's position on screen for its text.
    if (TIMING.test(line)) blocks.push([line.replace(/\s*-->\s*(\S*).*/, ' --> $1')]);
    else if (line && !isLabel && !inComment) blocks.at(-1)?.push(line);
  });
  return blocks;
}

/** Less its header, comments and positions, WebVTT is SRT. */
async function readCues(text: string, name: string): Promise<Cue[]> {
  const blocks = blocksOf(text);
  const { cues, errors } = await parseText(blocks.map((block) => block.join('\n')).join('\n\n'), {
    type: 'srt',
    errors: true,
  });
  const lines = blocks.flatMap((block) => [...block, '']);
  const broken = errors[0] ? lines[errors[0].line - 1] : blocks.find(([time]) => !time!.includes('-->'))?.[0];
  if (broken) {
    throw new InputError(`${name} has a bad time, "${broken}". Write it like 00:12:03,500 --> 00:12:06,000.`);
  }
  if (cues.length < blocks.length) {
    console.warn(
      `Warning: ${blocks.length - cues.length} captions do not end after they start, and are left out.`,
    );
  }
  return cues.map(({ startTime, endTime, text }) => ({
    start: Math.round(startTime * 1000),
    end: Math.round(endTime * 1000),
    text: withoutMarkup(text),
  }));
}

/** YouTube shows the finished line alone for 10 ms between two rolling cues. */
const BLINK = 100;

const linesOf = ({ text }: Cue): string[] =>
  text
    .split('\n')
    .map((line) => line.replace(/\s+/g, ' ').trim())
    .filter(Boolean);

/** How many of a cue's first lines are the last ones of the cue before, still on screen. */
function carriedOver(cue: Cue, before: Cue | undefined): number {
  if (!before || cue.start > before.end + BLINK) return 0;
  const [lines, earlier] = [linesOf(cue), linesOf(before)];
  const mayAddNothing = lines.length === 1 || cue.end - cue.start <= BLINK;
  let count = Math.min(lines.length - (mayAddNothing ? 0 : 1), earlier.length, 3);
  while (count > 0 && lines.slice(0, count).join('\n') !== earlier.slice(-count).join('\n')) count--;
  return count;
}

/** Each line once, at the time it first appears. */
function unrolled(cues: Cue[]): Segment[] {
  const carried = cues.map((cue, index) => carriedOver(cue, cues[index - 1]));
  // Where captions do not roll, a line that comes twice was said twice.
  const rolling = cues.filter(
    (cue, index) => carried[index] && (linesOf(cue).length > 1 || cue.end - cue.start <= BLINK),
  );
  const rolls = rolling.length >= cues.length / 10;
  return cues.map((cue, index) => ({
    start: cue.start,
    text: linesOf(cue)
      .slice(rolls ? carried[index] : 0)
      .join(' '),
  }));
}

/** Without "[Music]" and the ">>" that marks a new speaker. */
const spokenPart = (text: string): string =>
  text
    .replace(/\[[^[\]]*\]|>>+|♪/g, ' ')
    .replace(/\s+/g, ' ')
    .trim();

/** What was said, in time order, from SRT, WebVTT or YouTube's json3. The format is told by the content. */
export async function readCaptions(text: string, name: string): Promise<Segment[]> {
  const cues = /^\s*\{/.test(text) ? readJson3(text, name) : await readCues(text, name);
  const segments = unrolled(cues.filter((cue) => cue.text.trim()).sort((a, b) => a.start - b.start))
    .map(({ start, text }) => ({ start, text: spokenPart(text) }))
    .filter(({ text }) => text);
  if (segments.length === 0)
    throw new InputError(`${name} holds no speech as SRT, WebVTT or json3 captions.`);
  return segments;
}
