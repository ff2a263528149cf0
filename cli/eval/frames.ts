import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { checksumOf } from '../checksum';
import { jpegOf } from '../dataset/ffmpeg';
import { writeWhole } from '../dataset/text-file';
import type { Item } from './run-file';

/** The size at which the extension sends a frame to a model. */
const FRAME_WIDTH = 1280;

export const jpegUrl = (bytes: Buffer): string => `data:image/jpeg;base64,${bytes.toString('base64')}`;

/** Copies an image into the run's folder as models and judges will see it, and gives its path there. */
export async function keepFrame(path: string, folder: string): Promise<string> {
  const bytes = await jpegOf(path, FRAME_WIDTH);
  const image = `frames/${checksumOf(bytes.toString('base64')).slice(0, 16)}.jpg`;
  writeWhole(join(folder, image), bytes);
  return image;
}

export const frameOf = ({ image }: Item, folder: string): string | null =>
  image && jpegUrl(readFileSync(join(folder, image)));
