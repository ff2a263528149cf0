import type { Watching } from './protocol';
import { clockRegionOf, type PixelBox } from '../screen/clock-region';
import { scoreboardRegionOf } from '../screen/scoreboard-region';

export interface WantedPictures {
  frame: boolean;
  strip: boolean;
}

const MAX_FRAME_WIDTH = 1280;
/** Out of 255. Compression leaves a flat colour slightly uneven. */
const BLANK_TOLERANCE = 8;

// A new canvas each time, because one that has been tainted stays so.
function draw(video: HTMLVideoElement, box: PixelBox, scale: number): CanvasRenderingContext2D {
  const canvas = document.createElement('canvas');
  const width = (canvas.width = Math.round(box.width * scale));
  const height = (canvas.height = Math.round(box.height * scale));
  const context = canvas.getContext('2d')!;
  context.drawImage(video, box.x, box.y, box.width, box.height, 0, 0, width, height);
  return context;
}

function isBlank(thumbnail: CanvasRenderingContext2D): boolean {
  const { data } = thumbnail.getImageData(0, 0, thumbnail.canvas.width, thumbnail.canvas.height);
  return data.every((value, index) => Math.abs(value - data[index % 4]!) <= BLANK_TOLERANCE);
}

/** During a seek the element still holds the frame of the old position. */
export const isLoading = (video: HTMLVideoElement): boolean =>
  video.seeking || video.readyState < video.HAVE_CURRENT_DATA;

/** The pictures asked for, or nulls when the video has no frame that is worth reading and may be read. */
export function capture(video: HTMLVideoElement, wanted: WantedPictures): Pick<Watching, 'frame' | 'strip'> {
  const { videoWidth: width, videoHeight: height } = video;
  const whole = { x: 0, y: 0, width, height };
  const hasFrame = width && !isLoading(video);
  try {
    if ((wanted.frame || wanted.strip) && hasFrame && !isBlank(draw(video, whole, 128 / width))) {
      const scale = Math.min(1, MAX_FRAME_WIDTH / width);
      return {
        // Not toBlob, which waits for idle time and can take seconds.
        frame: wanted.frame ? draw(video, whole, scale).canvas.toDataURL('image/jpeg', 0.85) : null,
        strip: wanted.strip
          ? {
              image: draw(video, clockRegionOf(width, height), 1).canvas.toDataURL(),
              bar: draw(video, scoreboardRegionOf(width, height), 1).canvas.toDataURL('image/jpeg', 0.95),
              frameWidth: width,
              frameHeight: height,
            }
          : null,
      };
    }
  } catch {
    // Cross-origin and protected video may be drawn but not read back.
  }
  return { frame: null, strip: null };
}
