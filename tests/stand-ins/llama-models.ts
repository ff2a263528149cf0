import { writeGguf, type Tensors } from './llama-gguf';

/** All that the tiny model can say. It is untrained, so the order means nothing. */
export const LLAMA_WORDS = (
  'amber birch cedar delta ember fern grove harbour iris juniper kelp lantern meadow nectar olive pebble ' +
  'quartz reed sage thistle umber violet willow yarrow acorn bramble clover dune elm fjord garnet heather'
).split(' ');

const width = 64;
const half = width / 2;

function seededNoise() {
  let state = 1;
  return () => (state = (state * 48271) % 2147483647) / 2 ** 30 - 1;
}
const filled = (shape: number[], value: number) => ({ shape, value: () => value });

/**
 * A one-layer Llama. Text lives in the lower half of the embedding and pictures in the upper; attention
 * averages the upper half and amplifies it, so the picture decides the words however long the prompt is.
 */
export function tinyLanguageModel(): Buffer {
  const noise = seededNoise();
  const [normal, unknown, control, userDefined, byte] = [1, 2, 3, 4, 6];
  const markers = [
    '<|im_start|>',
    '<|im_end|>',
    '<fake_token_around_image>',
    '<global-img>',
    '<row_1_col_1>',
  ];
  const vocabulary = [
    ['<unk>', unknown],
    ['<s>', control],
    ['</s>', control],
    ...markers.map((marker) => [marker, control]),
    ['\n\n', userDefined],
    ...Array.from({ length: 256 }, (_, code) => [
      `<0x${code.toString(16).toUpperCase().padStart(2, '0')}>`,
      byte,
    ]),
    ...LLAMA_WORDS.map((word) => [`▁${word}`, normal]),
  ] as [string, number][];
  const firstWord = vocabulary.length - LLAMA_WORDS.length;
  // Every token's first value is 1, which gives the end of text a score just above zero. With repeats
  // forbidden, an answer is the words that score higher, best first.
  const endOfText = 2;
  const square = [width, width];

  return writeGguf(
    {
      'general.architecture': ['string', 'llama'],
      'llama.context_length': ['u32', 8192],
      'llama.embedding_length': ['u32', width],
      'llama.feed_forward_length': ['u32', width],
      'llama.block_count': ['u32', 1],
      'llama.attention.head_count': ['u32', 1],
      'llama.attention.layer_norm_rms_epsilon': ['f32', 1e-5],
      'tokenizer.ggml.model': ['string', 'llama'],
      'tokenizer.ggml.tokens': ['string', vocabulary.map(([token]) => token)],
      'tokenizer.ggml.scores': ['f32', vocabulary.map(() => 0)],
      'tokenizer.ggml.token_type': ['i32', vocabulary.map(([, type]) => type)],
    },
    {
      'token_embd.weight': {
        shape: [width, vocabulary.length],
        value: (column) => (column === 0 ? 1 : column < half ? noise() : 0),
      },
      'output_norm.weight': filled([width], 1),
      'output.weight': {
        shape: [width, vocabulary.length],
        value: (column, token) =>
          token >= firstWord ? noise() : Number(token === endOfText && column === 0) / 100,
      },
      'blk.0.attn_norm.weight': filled([width], 1),
      'blk.0.attn_q.weight': filled(square, 0),
      'blk.0.attn_k.weight': filled(square, 0),
      'blk.0.attn_v.weight': { shape: square, value: (column, row) => Number(column === row && row >= half) },
      'blk.0.attn_output.weight': { shape: square, value: (column, row) => (column === row ? 1000 : 0) },
      'blk.0.ffn_norm.weight': filled([width], 1),
      'blk.0.ffn_gate.weight': filled(square, 0),
      'blk.0.ffn_up.weight': filled(square, 0),
      'blk.0.ffn_down.weight': filled(square, 0),
    },
  );
}

/** A vision encoder and projector in SmolVLM's layout, which turn a 64 px picture into four tokens. */
export function tinyProjector(): Buffer {
  const noise = seededNoise();
  const [size, patch, merge] = [64, 16, 2];
  const block: Tensors = {};
  for (const name of ['attn_q', 'attn_k', 'attn_v', 'attn_out', 'ffn_up', 'ffn_down', 'ln1', 'ln2']) {
    const isNorm = name.startsWith('ln');
    block[`v.blk.0.${name}.weight`] = isNorm ? filled([half], 1) : filled([half, half], 0);
    block[`v.blk.0.${name}.bias`] = filled([half], 0);
  }
  return writeGguf(
    {
      'general.architecture': ['string', 'clip'],
      'clip.has_vision_encoder': ['bool', true],
      'clip.projector_type': ['string', 'idefics3'],
      'clip.use_gelu': ['bool', true],
      'clip.vision.image_size': ['u32', size],
      'clip.vision.preproc_image_size': ['u32', size],
      'clip.vision.patch_size': ['u32', patch],
      'clip.vision.embedding_length': ['u32', half],
      'clip.vision.feed_forward_length': ['u32', half],
      'clip.vision.projection_dim': ['u32', width],
      'clip.vision.block_count': ['u32', 1],
      'clip.vision.attention.head_count': ['u32', 1],
      'clip.vision.attention.layer_norm_epsilon': ['f32', 1e-6],
      'clip.vision.projector.scale_factor': ['u32', merge],
      'clip.vision.image_mean': ['f32', [0.5, 0.5, 0.5]],
      'clip.vision.image_std': ['f32', [0.5, 0.5, 0.5]],
    },
    {
      'v.patch_embd.weight': { shape: [patch, patch, 3, half], value: () => noise() / patch },
      'v.patch_embd.bias': filled([half], 0),
      'v.position_embd.weight': filled([half, (size / patch) ** 2], 0),
      ...block,
      'v.post_ln.weight': filled([half], 1),
      'v.post_ln.bias': filled([half], 0),
      'mm.model.fc.weight': {
        shape: [half * merge ** 2, width],
        value: (_, row) => (row < half ? 0 : noise()),
      },
    },
  );
}
