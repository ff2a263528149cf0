import fc from 'fast-check';
import { expect, it } from 'vitest';
import { createNetwork } from './network';

function layerOf(inputs, outputs, kernel, stride, padding, seed) {
  const numRuns = outputs * kernel[0] * kernel[1] * inputs;
  const levels = fc.sample(fc.noBias(fc.integer({ min: -127, max: 127 })), { seed, numRuns });
  const scales = Array.from({ length: outputs }, (_, channel) => (channel + 1) / 500);
  const weights = Buffer.from(Int8Array.from(levels).buffer).toString('base64');
  return {
    kernel,
    stride,
    padding,
    scales,
    biases: scales.map((scale) => 0.5 - 50 * scale),
    weights,
    levels,
  };
}

/** The textbook convolution, over image[y][x][channel]. */
function convolve(image, { kernel, stride, padding, scales, biases, levels }) {
  const range = (length, axis) => [
    ...Array(Math.floor((length + 2 * padding[axis] - kernel[axis]) / stride) + 1).keys(),
  ];
  return range(image.length, 0).map((y) =>
    range(image[0].length, 1).map((x) => {
      let weight = 0;
      return biases.map((sum, channel) => {
        for (let dy = 0; dy < kernel[0]; dy++)
          for (let dx = 0; dx < kernel[1]; dx++)
            for (const input of image[0][0].keys()) {
              const value = image[y * stride + dy - padding[0]]?.[x * stride + dx - padding[1]]?.[input] ?? 0;
              sum += value * levels[weight++] * scales[channel];
            }
        return sum;
      });
    }),
  );
}

it('matches the textbook convolution, run after run', () => {
  const layers = [layerOf(1, 11, [4, 4], 2, [1, 1], 1), layerOf(11, 5, [3, 2], 1, [0, 1], 2)];
  const run = createNetwork(layers, 10, 8);
  for (const pitch of [1.3, 2.9]) {
    const image = [...Array(8).keys()].map((y) =>
      [...Array(10).keys()].map((x) => [Math.sin(pitch * (x + y * x + y))]),
    );
    const middle = convolve(image, layers[0]).map((row) =>
      row.map((cell) => cell.map((value) => Math.max(0, value))),
    );
    const expected = convolve(middle, layers[1]).flat(2);
    const output = run(Float64Array.from(image.flat(2)));
    expect(output).toMatchObject({ width: 6, height: 2, channels: 5 });
    expect([...output.values]).toEqual(expected.map((value) => expect.closeTo(value, 4)));
  }
});

it('refuses weights that do not fit their layer', () => {
  expect(() => createNetwork([layerOf(2, 4, [3, 3], 1, [1, 1], 1)], 8, 8)).toThrow('wrong size');
});
