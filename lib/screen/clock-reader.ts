import { DIGIT_VALUES, guessesOf, type ClockReading } from './reading';
import { CROP, cropOf, OVERVIEW, overviewOf, type TextBox } from './inputs';
import type { ClockModel } from './model';
import { createNetwork, type Grid } from './network';
import { WINDOW, windowOf, type StripPixels } from './window';

const CELL = 16;
const USUAL_BOX = { width: 40, height: 13 };

export type ClockReader = (strip: StripPixels) => ClockReading;

/** Takes the parsed JSON at `CLOCK_MODEL_PATH`. One network finds the clock and another reads it. */
export function createClockReader(model: ClockModel): ClockReader {
  const find = createNetwork(model.finder, OVERVIEW.width, OVERVIEW.height);
  const read = createNetwork(model.reader, CROP.width, CROP.height);

  return (strip) => {
    const { frameHeight } = strip;
    const pixels = windowOf(strip);
    const { box, found } = bestBox(find(overviewOf(pixels)));
    const logits = [...read(cropOf(pixels, box)).values];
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

function softmax(logits: number[], temperature: number): number[] {
  const top = Math.max(...logits);
  const odds = logits.map((logit) => Math.exp((logit - top) / temperature));
  const total = odds.reduce((sum, value) => sum + value);
  return odds.map((value) => value / total);
}
