/** A small picture to test a model with, in place of a frame. */
export function testCard(): string {
  const canvas = Object.assign(document.createElement('canvas'), { width: 256, height: 144 });
  const context = canvas.getContext('2d')!;
  context.fillStyle = 'goldenrod';
  context.fillRect(64, 36, 128, 72);
  return canvas.toDataURL('image/jpeg');
}
