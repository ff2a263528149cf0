import { cropOf, type TextBox } from './inputs';
import type { ScoreboardModel } from './model';
import { createNetwork, softmax } from './network';
import type { Spelling } from './spelling';
import type { Picture } from './window';

const CROP_HEIGHT = 16;
const CROP_WIDTHS = [24, 36, 52, 72];
/** Columns of the crop for each height of the word. Tall text is often narrow, and has the detail for more. */
const columnsFor = (height: number): number => Math.min(19, Math.max(13, 0.8 * height));
/** In heights of the word. */
const MARGIN = { x: 0.45, y: 0.25 };

/** Reads the word in a box, stretched to whichever of a few widths distorts it least. */
export function createWordReader({
  reader,
  alphabet,
}: ScoreboardModel): (picture: Picture, box: TextBox) => Spelling {
  const networks = CROP_WIDTHS.map((width) => ({ width, run: createNetwork(reader, width, CROP_HEIGHT) }));
  return (picture, box) => {
    const withMargin = {
      ...box,
      width: box.width + 2 * MARGIN.x * box.height,
      height: box.height * (1 + 2 * MARGIN.y),
    };
    const misfit = (width: number) =>
      Math.abs(Math.log((withMargin.width / box.height) * (columnsFor(box.height) / width)));
    const { width, run } = networks.reduce((a, b) => (misfit(b.width) < misfit(a.width) ? b : a));
    const { values } = run(cropOf(picture, withMargin, { width, height: CROP_HEIGHT }));
    const slots: number[][] = [];
    for (let at = 0; at < values.length; at += alphabet.length)
      slots.push(softmax([...values.subarray(at, at + alphabet.length)]));
    return { alphabet, slots };
  };
}
