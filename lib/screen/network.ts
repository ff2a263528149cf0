import type { StoredLayer } from './model';

/** Values ordered by row, column and channel. */
export interface Grid {
  values: Float64Array;
  width: number;
  height: number;
  channels: number;
}

/** The inner loop works on this many output channels at once. */
const BLOCK = 8;
const inBlocks = (count: number) => Math.ceil(count / BLOCK) * BLOCK;

/** Convolutions with a ReLU between each two, for one-channel images of one size. The result is reused. */
export function createNetwork(
  layers: StoredLayer[],
  width: number,
  height: number,
): (image: Float64Array) => Grid {
  const input: Grid = { values: new Float64Array(width * height), width, height, channels: 1 };
  let output = input;
  const steps = layers.map((layer, index) => {
    const convolution = createConvolution(layer, output, index < layers.length - 1);
    output = convolution.output;
    return convolution.run;
  });
  return (image) => {
    input.values.set(image);
    for (const step of steps) step();
    return output;
  };
}

export function softmax(logits: number[], temperature = 1): number[] {
  const top = Math.max(...logits);
  const odds = logits.map((logit) => Math.exp((logit - top) / temperature));
  const total = odds.reduce((sum, value) => sum + value);
  return odds.map((value) => value / total);
}

function createConvolution(
  layer: StoredLayer,
  input: Grid,
  rectify: boolean,
): { output: Grid; run: () => void } {
  const { kernel, padding, stride } = layer;
  const channels = layer.biases.length;
  const [paddedHeight, paddedWidth] = [input.height + 2 * padding[0], input.width + 2 * padding[1]];
  const height = Math.floor((paddedHeight - kernel[0]) / stride) + 1;
  const width = Math.floor((paddedWidth - kernel[1]) / stride) + 1;
  const [row, paddedRow] = [input.width * input.channels, paddedWidth * input.channels];
  const kernelRow = kernel[1] * input.channels;

  const padded = new Float64Array(paddedHeight * paddedRow);
  const taps = Int32Array.from({ length: kernel[0] * kernelRow }, (_, tap) => {
    return Math.floor(tap / kernelRow) * paddedRow + (tap % kernelRow);
  });
  const origins = Int32Array.from({ length: width * height }, (_, position) => {
    return stride * (Math.floor(position / width) * paddedRow + (position % width) * input.channels);
  });
  const weights = unpack(layer, taps.length);
  const biases = new Float64Array(inBlocks(channels));
  biases.set(layer.biases);
  const active: Active = { values: new Float64Array(taps.length), offsets: new Int32Array(taps.length) };
  // The last block of a position may spill into the next position, which then overwrites it.
  const values = new Float64Array(origins.length * channels + BLOCK);

  function run(): void {
    for (let y = 0; y < input.height; y++) {
      const start = (y + padding[0]) * paddedRow + padding[1] * input.channels;
      padded.set(input.values.subarray(y * row, (y + 1) * row), start);
    }
    for (let position = 0; position < origins.length; position++) {
      const count = gather(padded, origins[position]!, taps, active);
      multiply(active, count, weights, biases, values, position * channels);
    }
    if (rectify) zeroNegatives(values);
  }
  return { output: { values: values.subarray(0, -BLOCK), width, height, channels }, run };
}

/** Interleaves each block of output channels, so that the inner loop reads weights in order. */
function unpack({ weights, scales }: StoredLayer, taps: number): Float32Array {
  const bytes = atob(weights);
  if (bytes.length !== scales.length * taps) throw new Error('The model has a layer of the wrong size');
  const unpacked = new Float32Array(inBlocks(scales.length) * taps);
  scales.forEach((scale, channel) => {
    const start = (channel - (channel % BLOCK)) * taps + (channel % BLOCK);
    for (let tap = 0; tap < taps; tap++)
      unpacked[start + tap * BLOCK] = ((bytes.charCodeAt(channel * taps + tap) << 24) >> 24) * scale;
  });
  return unpacked;
}

/** The inputs under the kernel that are not zero, each with the place of its weights in a block. */
interface Active {
  values: Float64Array;
  offsets: Int32Array;
}

/** Training leaves most activations at zero, so skipping them saves most of the arithmetic. */
function gather(input: Float64Array, origin: number, taps: Int32Array, { values, offsets }: Active): number {
  let count = 0;
  for (let tap = 0; tap < taps.length; tap++) {
    const value = input[(origin + taps[tap]!) | 0]!;
    values[count] = value;
    offsets[count] = tap * BLOCK;
    count = (count + +(value !== 0)) | 0;
  }
  return count;
}

/** Most of the reader's time is spent here. Unrolling keeps the sums in registers. */
// prettier-ignore
function multiply({ values, offsets }: Active, count: number, weights: Float32Array, biases: Float64Array, out: Float64Array, to: number): void {
  for (let channel = 0; channel < biases.length; channel += BLOCK, to += BLOCK) {
    const block = channel * offsets.length;
    let a = biases[channel]!, b = biases[channel + 1]!, c = biases[channel + 2]!, d = biases[channel + 3]!;
    let e = biases[channel + 4]!, f = biases[channel + 5]!, g = biases[channel + 6]!, h = biases[channel + 7]!;
    for (let index = 0; index < count; index++) {
      const x = values[index]!, w = (block + offsets[index]!) | 0;
      a += x * weights[w]!;           b += x * weights[(w + 1) | 0]!;
      c += x * weights[(w + 2) | 0]!; d += x * weights[(w + 3) | 0]!;
      e += x * weights[(w + 4) | 0]!; f += x * weights[(w + 5) | 0]!;
      g += x * weights[(w + 6) | 0]!; h += x * weights[(w + 7) | 0]!;
    }
    out[to] = a; out[to + 1] = b; out[to + 2] = c; out[to + 3] = d;
    out[to + 4] = e; out[to + 5] = f; out[to + 6] = g; out[to + 7] = h;
  }
}

function zeroNegatives(values: Float64Array): void {
  for (let at = 0; at < values.length; at++) values[at] = (values[at]! + Math.abs(values[at]!)) * 0.5;
}
