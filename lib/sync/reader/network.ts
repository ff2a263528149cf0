import type { StoredLayer } from './model';

/** Values ordered by row, column and channel. */
export interface Grid {
  values: Float64Array;
  width: number;
  height: number;
  channels: number;
}

/** The inner loop works on this many output channels at once. */
const BLOCK = 4;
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
  const sums = new Float64Array(origins.length * inBlocks(channels));
  const values = new Float64Array(origins.length * channels);
  const biases = Float64Array.from(layer.biases);

  function run(): void {
    for (let y = 0; y < input.height; y++) {
      const start = (y + padding[0]) * paddedRow + padding[1] * input.channels;
      padded.set(input.values.subarray(y * row, (y + 1) * row), start);
    }
    multiply(padded, origins, taps, weights, sums);
    activate(sums, biases, rectify, values);
  }
  return { output: { values, width, height, channels }, run };
}

/** Interleaves each block of output channels, so that the inner loop reads weights in order. */
function unpack({ weights, scales }: StoredLayer, taps: number): Float64Array {
  const bytes = atob(weights);
  if (bytes.length !== scales.length * taps) throw new Error('The clock model has a layer of the wrong size');
  const unpacked = new Float64Array(inBlocks(scales.length) * taps);
  scales.forEach((scale, channel) => {
    const start = (channel - (channel % BLOCK)) * taps + (channel % BLOCK);
    for (let tap = 0; tap < taps; tap++)
      unpacked[start + tap * BLOCK] = ((bytes.charCodeAt(channel * taps + tap) << 24) >> 24) * scale;
  });
  return unpacked;
}

function activate(sums: Float64Array, biases: Float64Array, rectify: boolean, values: Float64Array): void {
  const channels = biases.length;
  const step = inBlocks(channels);
  for (let from = 0, to = 0; to < values.length; from += step)
    for (let channel = 0; channel < channels; channel++) {
      const sum = sums[from + channel]! + biases[channel]!;
      values[to++] = rectify ? (sum + Math.abs(sum)) / 2 : sum;
    }
}

/** Nearly all of the reader's time is spent here. Unrolling keeps the sums in registers. */
// prettier-ignore
function multiply(input: Float64Array, origins: Int32Array, taps: Int32Array, weights: Float64Array, sums: Float64Array): void {
  const last = origins.length - 1;
  const channels = sums.length / origins.length;
  const count = taps.length;
  for (let p = 0; p <= last; p += 3) {
    const q = Math.min(p + 1, last), r = Math.min(p + 2, last);
    const originP = origins[p]!, originQ = origins[q]!, originR = origins[r]!;
    for (let channel = 0, w = 0; channel < channels; channel += BLOCK) {
      let p0 = 0, p1 = 0, p2 = 0, p3 = 0, q0 = 0, q1 = 0, q2 = 0, q3 = 0, r0 = 0, r1 = 0, r2 = 0, r3 = 0;
      for (let tap = 0; tap < count; tap++, w = (w + BLOCK) | 0) {
        const at = taps[tap]!;
        const x = input[(originP + at) | 0]!, y = input[(originQ + at) | 0]!, z = input[(originR + at) | 0]!;
        const w0 = weights[w]!, w1 = weights[(w + 1) | 0]!, w2 = weights[(w + 2) | 0]!, w3 = weights[(w + 3) | 0]!;
        p0 += x * w0; q0 += y * w0; r0 += z * w0;
        p1 += x * w1; q1 += y * w1; r1 += z * w1;
        p2 += x * w2; q2 += y * w2; r2 += z * w2;
        p3 += x * w3; q3 += y * w3; r3 += z * w3;
      }
      let o = p * channels + channel;
      sums[o] = p0; sums[o + 1] = p1; sums[o + 2] = p2; sums[o + 3] = p3;
      o = q * channels + channel;
      sums[o] = q0; sums[o + 1] = q1; sums[o + 2] = q2; sums[o + 3] = q3;
      o = r * channels + channel;
      sums[o] = r0; sums[o + 1] = r1; sums[o + 2] = r2; sums[o + 3] = r3;
    }
  }
}
