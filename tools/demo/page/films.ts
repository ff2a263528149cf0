import type { VideoDescription } from '../video-catalogue';
import { PATTERN_CORNERS, scriptVideo } from '../video-script';
import { drawBroadcast } from './draw-broadcast';
import { HEIGHT, WIDTH, type Film, type Pen } from './film';
import { fillBox, fillDisc, write } from './pen';

const UNKNOWN_GAME_MS = 35 * 60_000;

function drawAdvert(pen: Pen): void {
  fillBox(pen, '#3b2a63', [0, 0, WIDTH, HEIGHT]);
  write(pen, 'Advert', WIDTH / 2, HEIGHT / 2, { size: 96, weight: 800, align: 'center' });
}

function drawPattern(pen: Pen): void {
  fillBox(pen, '#808080', [0, 0, WIDTH, HEIGHT]);
  fillDisc(pen, '#fff', WIDTH / 2, HEIGHT / 2, 200);
  // Small squares, so that a capture that loses any edge loses a colour.
  const side = 24;
  PATTERN_CORNERS.forEach((colour, corner) => {
    const x = corner === 1 || corner === 2 ? WIDTH - side : 0;
    fillBox(pen, `rgb(${colour.join()})`, [x, corner < 2 ? 0 : HEIGHT - side, side, side]);
  });
}

export const ADVERT: Film = { duration: 15, height: 360, draw: drawAdvert };

export function filmOf({ videoId, options, games }: VideoDescription): Film {
  const script = scriptVideo(videoId, options, (id) => (games[id]?.endsAt ?? UNKNOWN_GAME_MS) / 1000);
  return {
    duration: script.duration,
    height: options.height ?? HEIGHT,
    draw(pen, time) {
      const scene = script.sceneAt(time);
      if (options.picture === 'flat') fillBox(pen, '#1d7a46', [0, 0, WIDTH, HEIGHT]);
      else if (options.picture === 'pattern') drawPattern(pen);
      else if (scene.kind === 'advert') drawAdvert(pen);
      else drawBroadcast(pen, scene, games[scene.gameOf] ?? null);
    },
  };
}
