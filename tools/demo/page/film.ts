import { BufferTarget, CanvasSource, Mp4OutputFormat, Output } from 'mediabunny';

/** Everything is drawn in these units, whatever the resolution. */
export const WIDTH = 1280;
export const HEIGHT = 720;

/** VP9 is in every Chromium build, which H.264 is not. */
export const MEDIA_TYPE = 'video/mp4; codecs="vp09.00.41.08"';

export type Pen = OffscreenCanvasRenderingContext2D;

/** A video that exists only as a way to draw any of its frames. */
export interface Film {
  duration: number;
  /** In pixels. */
  height: number;
  draw(pen: Pen, time: number): void;
}

export interface Shot {
  start: number;
  frames: number;
  secondsPerFrame: number;
}

/** Encodes part of a film as an MP4 whose own time starts at 0. */
export async function encode(
  film: Film,
  shot: Shot,
  fastStart: 'fragmented' | 'in-memory',
): Promise<ArrayBuffer> {
  const canvas = new OffscreenCanvas(2 * Math.round((film.height * WIDTH) / HEIGHT / 2), film.height);
  // Kept in main memory, where the encoder needs it.
  const pen = canvas.getContext('2d', { alpha: true, willReadFrequently: true })!;
  pen.scale(canvas.width / WIDTH, canvas.height / HEIGHT);

  const target = new BufferTarget();
  const output = new Output({ format: new Mp4OutputFormat({ fastStart }), target });
  const source = new CanvasSource(canvas, { codec: 'vp9', bitrate: 2e7, keyFrameInterval: 60 });
  output.addVideoTrack(source);
  await output.start();
  for (let frame = 0; frame < shot.frames; frame++) {
    const offset = frame * shot.secondsPerFrame;
    pen.save();
    film.draw(pen, shot.start + offset);
    pen.restore();
    await source.add(offset, shot.secondsPerFrame);
  }
  await output.finalize();
  return target.buffer!;
}
