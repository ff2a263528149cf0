import type { VideoDescription } from '../video-catalogue';
import { PATTERN_CORNERS, scriptVideo } from '../video-script';
import { HEIGHT, WIDTH, type Film, type Pen } from './film';
import { broadcastClock } from './format-time';
import { COLOURS, fillBox, fillDisc, write } from './pen';

const UNKNOWN_GAME_SECONDS = 35 * 60;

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

export function filmOf({ videoId, options }: VideoDescription): Film {
  const script = scriptVideo(videoId, options, () => UNKNOWN_GAME_SECONDS);
  return {
    duration: script.duration,
    height: options.height ?? HEIGHT,
    draw(pen, time) {
      if (options.picture === 'flat') return fillBox(pen, '#1d7a46', [0, 0, WIDTH, HEIGHT]);
      if (options.picture === 'pattern') return drawPattern(pen);
      const scene = script.sceneAt(time);
      if (scene.kind === 'advert') return drawAdvert(pen);
      fillBox(pen, COLOURS.page, [0, 0, WIDTH, HEIGHT]);
      write(pen, scene.kind, WIDTH / 2, HEIGHT / 2, { size: 64, align: 'center' });
      if (scene.showsClock)
        write(pen, broadcastClock(scene.gameTime), WIDTH / 2, 51, { size: 16.5, align: 'center' });
    },
  };
}
