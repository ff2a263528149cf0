const STORED_FRAME_WIDTH = 640;

export async function shrinkFrame(frame: string): Promise<string> {
  const bitmap = await createImageBitmap(await (await fetch(frame)).blob(), {
    resizeWidth: STORED_FRAME_WIDTH,
    resizeQuality: 'medium',
  });
  const canvas = Object.assign(document.createElement('canvas'), {
    width: bitmap.width,
    height: bitmap.height,
  });
  canvas.getContext('2d')!.drawImage(bitmap, 0, 0);
  bitmap.close();
  return canvas.toDataURL('image/jpeg', 0.75);
}
