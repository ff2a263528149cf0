import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readFrame } from '../cli/clock';
import type { ClockReader } from '../lib/screen/clock-reader';
import { stripOf, type Frame } from '../lib/screen/frame';

export const hasFfmpeg = spawnSync('ffmpeg', ['-version']).status === 0;

export const secondsOf = (clock: string): number =>
  clock.split(':').reduce((sum, part) => sum * 60 + +part, 0);

export interface LabelledFrame {
  file: string;
  frame: Frame;
  seconds: number | null;
  /** Left, top, right and bottom, in fractions of the frame. */
  clockBox: [number, number, number, number] | null;
}

export function loadFrames(folder: string): LabelledFrame[] {
  const labels: (LabelledFrame & { clock: string | null })[] = JSON.parse(
    readFileSync(join(folder, 'labels.json'), 'utf8'),
  );
  return labels.map(({ file, clock, clockBox }) => ({
    file,
    clockBox,
    frame: readFrame(join(folder, file)),
    seconds: clock === null ? null : secondsOf(clock),
  }));
}

export function downscale(frame: Frame, height: number, filter: string): Frame {
  const width = 2 * Math.round((frame.width * height) / frame.height / 2);
  const raw = '-f rawvideo -pix_fmt rgba';
  const command = `-v error ${raw} -s ${frame.width}x${frame.height} -i - -s ${width}x${height} -sws_flags ${filter} ${raw} -`;
  return {
    rgba: execFileSync('ffmpeg', command.split(' '), { input: frame.rgba, maxBuffer: 2 ** 26 }),
    width,
    height,
  };
}

export interface Score {
  frames: number;
  exact: number;
  /** Files whose accepted clock is not the label's, and those with a clock that was refused. */
  wrong: string[];
  refused: string[];
}

export function score(read: ClockReader, frames: LabelledFrame[]): Score {
  const answers = frames.map((labelled) => ({ ...labelled, got: read(stripOf(labelled.frame)).seconds }));
  return {
    frames: frames.length,
    exact: answers.filter(({ got, seconds }) => got === seconds).length,
    wrong: answers.filter(({ got, seconds }) => got !== null && got !== seconds).map(({ file }) => file),
    refused: answers.filter(({ got, seconds }) => got === null && seconds !== null).map(({ file }) => file),
  };
}

export const withClock = (frames: LabelledFrame[]): LabelledFrame[] =>
  frames.filter(({ seconds }) => seconds !== null);
export const withoutClock = (frames: LabelledFrame[]): LabelledFrame[] =>
  frames.filter(({ seconds }) => seconds === null);
export const highDefinition = (frames: LabelledFrame[]): LabelledFrame[] =>
  frames.filter(({ frame }) => frame.height >= 720);
export const scaledTo = (frames: LabelledFrame[], height: number, filter = 'bicubic'): LabelledFrame[] =>
  highDefinition(frames).map((labelled) => ({
    ...labelled,
    frame: downscale(labelled.frame, height, filter),
  }));
