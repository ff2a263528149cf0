import { DIGIT_VALUES, guessesOf, type ClockReading } from './reading';
import { clockRegionOf } from './clock-region';
import { cropOf, halve, standardise, type TextBox } from './inputs';
import type { ClockModel, ClockNetworks } from './model';
import { createNetwork, softmax, type Grid } from './network';
import { windowOf, type Picture, type StripPixels } from './window';

/** The top centre of the frame that the model looks at, in pixels at 1080p. */
const WINDOW = { width: 176, height: 144 };
const OVERVIEW = { width: WINDOW.width / 2, height: WINDOW.height / 2 };
const CROP = { width: 48, height: 16, marginX: 1.3, marginY: 1.6 };
const CELL = 16;
const USUAL_BOX = { width: 40, height: 13 };
/** Of two refused readings, the second is kept only if its confidence is greater by this much. */
const CLEAR_LEAD = 0.25;

export type ClockReader = (strip: StripPixels) => ClockReading;

/** Takes the parsed JSON at `CLOCK_MODEL_PATH`. What its first networks refuse, its second ones try. */
export function createClockReader(model: ClockModel): ClockReader {
  const readFirst = createWindowReader(model);
  let readSecond: WindowReader | undefined;

  return (strip) => {
    const { frameWidth, frameHeight } = strip;
    const picture = windowOf(strip, clockRegionOf(frameWidth, frameHeight), WINDOW);
    const first = readFirst(picture, frameHeight);
    if (first.seconds !== null) return first;
    readSecond ??= createWindowReader(model.second);
    const second = readSecond(picture, frameHeight);
    return second.seconds !== null || second.confidence > first.confidence + CLEAR_LEAD ? second : first;
  };
}

type WindowReader = (picture: Picture, frameHeight: number) => ClockReading;

/** One network finds the clock and another reads it. */
function createWindowReader(model: ClockNetworks): WindowReader {
  const find = createNetwork(model.finder, OVERVIEW.width, OVERVIEW.height);
  const read = createNetwork(model.reader, CROP.width, CROP.height);

  return (picture, frameHeight) => {
    const { box, found } = bestBox(find(standardise(halve(picture.pixels, OVERVIEW.width, OVERVIEW.height))));
    const withMargin = { ...box, width: box.width * CROP.marginX, height: box.height * CROP.marginY };
    const logits = [...read(cropOf(picture, withMargin, CROP)).values];
    const digits = DIGIT_VALUES.map((count) => softmax(logits.splice(0, count), model.temperature));
    const isClock = 1 / (1 + Math.exp(-logits[0]!));
    const presence = found * isClock;

    const best = guessesOf(digits, 1)[0]!;
    const confidence = presence * best.chance;
    const needed = frameHeight >= model.sharpHeight ? model.accept.sharp : model.accept.blurred;
    const accepted = found >= model.minFound && isClock >= needed.presence && best.chance >= needed.digits;
    return { seconds: accepted ? best.seconds : null, confidence, presence, digits, frameHeight };
  };
}

/** Each cell holds its log odds against there being no clock, then a box relative to the cell. */
function bestBox({ values, width, channels }: Grid): { box: TextBox; found: number } {
  const scores = values.filter((_, index) => index % channels === 0);
  const cell = scores.indexOf(Math.max(...scores));
  const [dx, dy, logWidth, logHeight] = values.subarray(cell * channels + 1);
  const factor = (log: number) => Math.exp(Math.min(2, Math.max(-2, log)));
  return {
    found: 1 - 1 / scores.reduce((odds, score) => odds + Math.exp(score), 1),
    box: {
      x: WINDOW.width / 2 + ((cell % width) - (width - 1) / 2 + dx!) * CELL,
      y: (Math.floor(cell / width) + 0.5 + dy!) * CELL,
      width: USUAL_BOX.width * factor(logWidth!),
      height: USUAL_BOX.height * factor(logHeight!),
    },
  };
}
