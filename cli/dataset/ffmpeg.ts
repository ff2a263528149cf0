import { spawn } from 'node:child_process';
import { resolve } from 'node:path';
import { buffer, text } from 'node:stream/consumers';
import { InputError } from '../../lib/match/game';
import { requireFile } from './text-file';

export interface Video {
  path: string;
  width: number;
  height: number;
  seconds: number;
}

/** With the prefix, no file name can pass for an option or an address. */
const inputOf = (path: string): string[] => ['-i', `file:${resolve(path)}`];

/** A program's output as it comes. The file that it reads is named in any failure. */
async function* outputOf(
  program: 'ffmpeg' | 'ffprobe',
  args: string[],
  path: string,
): AsyncGenerator<Buffer> {
  requireFile(path);
  const child = spawn(program, ['-v', 'error', ...args], { stdio: ['ignore', 'pipe', 'pipe'] });
  const complaint = text(child.stderr);
  const ended = new Promise((resolve) => child.once('error', resolve).once('close', resolve));
  try {
    yield* child.stdout;
    const outcome = await ended;
    if (outcome instanceof Error) throw new InputError(`Reading ${path} needs ${program} on the PATH.`);
    if (outcome === 0) return;
    const cause = (await complaint).trim().split('\n').at(-1)?.split(': ').at(-1);
    throw new InputError(`${program} cannot read ${path}: ${cause}`);
  } finally {
    child.kill();
  }
}

export async function probe(path: string): Promise<Video> {
  const entries = ['-select_streams', 'V:0', '-show_entries', 'stream=width,height:format=duration'];
  const { streams, format } = JSON.parse(
    await text(outputOf('ffprobe', [...entries, '-of', 'json', ...inputOf(path)], path)),
  ) as { streams: { width: number; height: number }[]; format: { duration?: string } };
  if (!streams[0]?.width) throw new InputError(`${path} has no picture.`);
  // A recording that was cut off may not say how long it is.
  return { path, ...streams[0], seconds: Number(format.duration) || Infinity };
}

/** Empty past the last frame. */
export function pngAt({ path }: Video, seconds: number): Promise<Buffer> {
  const output = ['-map', '0:V:0', '-frames:v', '1', '-c:v', 'png', '-f', 'image2pipe', '-'];
  return buffer(outputOf('ffmpeg', ['-ss', seconds.toFixed(3), ...inputOf(path), ...output], path));
}

/** An image as JPEG, no wider than `width`. */
export function jpegOf(path: string, width: number): Promise<Buffer> {
  const filter = ['-vf', `scale='min(${width},iw)':-2`, '-frames:v', '1'];
  const output = ['-q:v', '4', '-bitexact', '-c:v', 'mjpeg', '-f', 'image2pipe', '-'];
  return buffer(outputOf('ffmpeg', [...inputOf(path), ...filter, ...output], path));
}

/** The raw frames that a filter gives, each of `size` bytes. */
export async function* rawFrames({ path }: Video, filter: string, size: number): AsyncGenerator<Buffer> {
  const args = [...inputOf(path), '-map', '0:V:0', '-vf', filter, '-f', 'rawvideo', '-'];
  let pending = Buffer.alloc(0);
  for await (const chunk of outputOf('ffmpeg', args, path)) {
    pending = Buffer.concat([pending, chunk]);
    for (; pending.length >= size; pending = pending.subarray(size)) yield pending.subarray(0, size);
  }
}
