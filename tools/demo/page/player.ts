import { OTHER_ORIGIN_HOST } from '../page-api';
import type { VideoDescription } from '../video-catalogue';
import { createControls, togglePlay } from './controls';
import { find, fromTemplate } from './dom';
import { encode } from './film';
import { ADVERT, filmOf } from './films';
import { streamFilm } from './stream-film';

export interface Player {
  element: HTMLElement;
  video: HTMLVideoElement;
  load(description: VideoDescription, time: number): Promise<void>;
  seek(time: number): Promise<void>;
  startAdvert(): Promise<void>;
  endAdvert(): Promise<void>;
  buildControls(): void;
}

/** Settles once the frame at the playhead is decoded, or another source has taken over. */
function frameReady(video: HTMLVideoElement, signal: AbortSignal): Promise<void> {
  const listening = new AbortController();
  return new Promise<void>((resolve, reject) => {
    const check = (): void => {
      if (video.error) reject(new Error(`The stand-in video failed: ${video.error.message}`));
      else if (signal.aborted || (!video.seeking && video.readyState >= video.HAVE_CURRENT_DATA)) resolve();
    };
    for (const type of ['seeked', 'loadeddata', 'canplay', 'error'])
      video.addEventListener(type, check, listening);
    signal.addEventListener('abort', check, listening);
    check();
  }).finally(() => listening.abort());
}

/** The address of a plain file to play, or null when the video is streamed. */
async function fileAddress(description: VideoDescription): Promise<string | null> {
  const { file, tainted } = description.options;
  const path = `/stand-in/media/${encodeURIComponent(description.videoId)}`;
  if (!tainted) return file ? path : null;
  if (!file) {
    // A MediaSource never taints, so this has to be a whole file. A few long frames keep it quick.
    const film = filmOf(description);
    const body = await encode(film, { start: 0, frames: 8, secondsPerFrame: film.duration / 8 }, 'in-memory');
    await fetch(path, { method: 'PUT', body });
  }
  return `https://${OTHER_ORIGIN_HOST}${path}`;
}

export function createPlayer(layout: string | null): Player {
  const element = fromTemplate('player-template');
  element.classList.toggle('ytp-delhi-modern', layout !== 'classic');
  const video = find<HTMLVideoElement>('video', element);
  video.onclick = () => togglePlay(video);

  let source = new AbortController();
  let controls = new AbortController();
  let resume = (): Promise<void> => Promise.resolve();
  let current: VideoDescription;

  function replaceSource(): AbortSignal {
    source.abort();
    source = new AbortController();
    return source.signal;
  }

  function seek(time: number): Promise<void> {
    video.currentTime = time;
    return frameReady(video, source.signal);
  }

  async function load(description: VideoDescription, time: number): Promise<void> {
    current = description;
    const signal = replaceSource();
    const address = await fileAddress(description);
    if (signal.aborted) return;
    if (address) video.src = address;
    else streamFilm(video, filmOf(description), signal);
    element.classList.remove('ad-showing');
    await seek(time);
  }

  return {
    element,
    video,
    load,
    seek,
    startAdvert() {
      const time = video.currentTime;
      resume = () => load(current, time);
      element.classList.add('ad-showing');
      streamFilm(video, ADVERT, replaceSource());
      return seek(4);
    },
    endAdvert: () => resume(),
    buildControls() {
      controls.abort();
      controls = new AbortController();
      element.querySelector('.ytp-chrome-bottom')?.remove();
      element.append(createControls(element, video, controls.signal));
    },
  };
}
