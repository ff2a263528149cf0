import { encode, MEDIA_TYPE, type Film } from './film';

const FRAMES_PER_SECOND = 2;
const SEGMENT_SECONDS = 4;
/** A paused video needs a few frames beyond the playhead to finish a seek; a playing one needs a head start. */
const SECONDS_AHEAD = { paused: 2, playing: 6 };

const nextEvent = (target: EventTarget, type: string): Promise<unknown> =>
  new Promise((resolve) => target.addEventListener(type, resolve, { once: true }));

function covers(ranges: TimeRanges, time: number): boolean {
  return Array.from({ length: ranges.length }).some(
    (_, i) => ranges.start(i) <= time && time < ranges.end(i),
  );
}

/** Plays a film through a MediaSource, as YouTube does, encoding only the segments round the playhead. */
export function streamFilm(video: HTMLVideoElement, film: Film, signal: AbortSignal): void {
  const source = new MediaSource();
  const url = URL.createObjectURL(source);
  const duration = Math.ceil(film.duration);
  const lastSegment = Math.ceil(duration / SEGMENT_SECONDS) - 1;
  let buffer: SourceBuffer;
  let isFilling = false;

  function missingSegment(): number | undefined {
    const ahead = video.paused ? SECONDS_AHEAD.paused : SECONDS_AHEAD.playing * video.playbackRate;
    const segmentAt = (time: number): number => Math.min(lastSegment, Math.floor(time / SEGMENT_SECONDS));
    for (let index = segmentAt(video.currentTime); index <= segmentAt(video.currentTime + ahead); index++) {
      if (!covers(buffer.buffered, index * SEGMENT_SECONDS + 0.25)) return index;
    }
  }

  async function append(index: number): Promise<void> {
    const start = index * SEGMENT_SECONDS;
    const frames = Math.min(SEGMENT_SECONDS, duration - start) * FRAMES_PER_SECOND;
    const segment = await encode(
      film,
      { start, frames, secondsPerFrame: 1 / FRAMES_PER_SECOND },
      'fragmented',
    );
    if (signal.aborted) return;
    buffer.timestampOffset = start;
    buffer.appendBuffer(segment);
    await nextEvent(buffer, 'updateend');
  }

  async function fill(): Promise<void> {
    if (isFilling) return;
    isFilling = true;
    for (let index; !signal.aborted && (index = missingSegment()) !== undefined;) await append(index);
    isFilling = false;
    // Without this the video would wait for more at its end, and never finish.
    const hasEnd =
      !signal.aborted && source.readyState === 'open' && covers(buffer.buffered, duration - 0.25);
    if (hasEnd) source.endOfStream();
  }

  const begin = (): void => {
    source.duration = duration;
    buffer = source.addSourceBuffer(MEDIA_TYPE);
    for (const type of ['seeking', 'timeupdate', 'play', 'waiting'])
      video.addEventListener(type, fill, { signal });
    void fill();
  };
  source.addEventListener('sourceopen', begin, { once: true, signal });
  signal.addEventListener('abort', () => URL.revokeObjectURL(url));
  video.src = url;
}
