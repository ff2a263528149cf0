const STORED_FRAME_WIDTH = 640;

/**
 * Where broadcasts name the teams, players and event, as left, top, right and bottom in fractions of the frame: both
 * ends of the top bar, the side columns, and the bottom strip. The score, the clock and the minimap stay.
 */
const NAMED_AREAS = [
  [0, 0, 0.365, 0.1],
  [0.635, 0, 1, 0.1],
  [0, 0, 0.09, 1],
  [0.91, 0, 1, 0.72],
  [0, 0.75, 0.855, 1],
] as const;

async function draw(frame: string, options?: ImageBitmapOptions): Promise<HTMLCanvasElement> {
  const bitmap = await createImageBitmap(await (await fetch(frame)).blob(), options);
  const canvas = Object.assign(document.createElement('canvas'), {
    width: bitmap.width,
    height: bitmap.height,
  });
  canvas.getContext('2d')!.drawImage(bitmap, 0, 0);
  bitmap.close();
  return canvas;
}

export async function shrinkFrame(frame: string): Promise<string> {
  const canvas = await draw(frame, { resizeWidth: STORED_FRAME_WIDTH, resizeQuality: 'medium' });
  return canvas.toDataURL('image/jpeg', 0.75);
}

/** A model that could tell which game this is might recall how it ended. */
export async function coverNames(frame: string): Promise<string> {
  const canvas = await draw(frame);
  const { width, height } = canvas;
  for (const [left, top, right, bottom] of NAMED_AREAS)
    canvas
      .getContext('2d')!
      .fillRect(left * width, top * height, (right - left) * width, (bottom - top) * height);
  return canvas.toDataURL('image/jpeg', 0.85);
}
