import { createRequire } from 'node:module';

// ONNX Runtime ships the format's schema, but does not export it.
const { onnx } = createRequire(import.meta.url)(
  '../../node_modules/onnxruntime-web/lib/onnxjs/ort-schema/protobuf/onnx.js',
);
const [FLOAT, INT64] = [1, 7];

/** Each token is a whole phrase that passes the guard. A model opens with one of these, and then writes `TINY_ENDING`. */
export const TINY_OPENINGS = {
  dark: 'Wards help teams avoid ambushes.',
  bright: 'Vision helps teams avoid ambushes.',
  blind: 'Turrets help teams avoid ambushes.',
};
const ending = ['Baron', 'makes', 'minions', 'stronger.'];
export const TINY_ENDING = ending.join(' ');

const special = ['<unk>', '<end>', '<answer>', '<|vision_start|>', '<|image_pad|>'];
const openings = Object.values(TINY_OPENINGS);
const words = [...special, ...openings, ...ending];
const size = words.length;
const PATCH = 16;
const PATCH_VALUES = 3 * 2 * PATCH * PATCH;

function follower(word: string) {
  if (word === '<answer>') return TINY_OPENINGS.blind;
  return openings.includes(word) ? ending[0] : (ending[ending.indexOf(word) + 1] ?? '<end>');
}

function matrix(name: string, rows: number, value: (row: number, word: string) => number | boolean) {
  const floatData = Array.from(
    { length: rows * size },
    (_, at) => +value(Math.floor(at / size), words[at % size]),
  );
  return { name, dims: [rows, size], dataType: FLOAT, floatData };
}
const integers = (name: string, int64Data: number[]) => ({
  name,
  dims: [int64Data.length],
  dataType: INT64,
  int64Data,
});
const node = (opType: string, input: string[], output: string, axis?: number) => ({
  opType,
  input,
  output: [output],
  attribute: axis === undefined ? [] : [{ name: 'axis', type: 2, i: axis }],
});
const value = (name: string, elemType: number, shape?: (number | string)[]) => {
  const dim = shape?.map((side) => (typeof side === 'string' ? { dimParam: side } : { dimValue: side }));
  return { name, type: { tensorType: { elemType, shape: dim && { dim } } } };
};

function graph(input: object[], outputs: string[], nodes: object[], initializer: object[]): Buffer {
  const output = outputs.map((name) => value(name, FLOAT));
  const model = {
    irVersion: 8,
    opsetImport: [{ version: 17 }],
    graph: { name: 'tiny', input, output, node: nodes, initializer },
  };
  return Buffer.from(onnx.ModelProto.encode(model).finish());
}

/** The same model, in a file larger by that many bytes. */
export const padded = (model: Buffer, bytes: number): Buffer =>
  Buffer.concat([model, onnx.ModelProto.encode({ docString: ' '.repeat(bytes) }).finish()]);

const tokenIds = value('input_ids', INT64, ['batch_size', 'sequence_length']);
const embed = node('Gather', ['embeddings', 'input_ids'], 'inputs_embeds');
const embeddings = matrix('embeddings', size, (row, word) => words[row] === word);

/** The next word follows from the last, unless the shades summed over a picture's tokens outweigh it. */
function decoder(embedsItself: boolean) {
  const parts = ['key', 'value'];
  return graph(
    [
      embedsItself ? tokenIds : value('inputs_embeds', FLOAT, ['batch_size', 'sequence_length', size]),
      value('attention_mask', INT64, ['batch_size', 'total_length']),
      value('position_ids', INT64, [...(embedsItself ? [] : [3]), 'batch_size', 'sequence_length']),
      ...parts.map((part) =>
        value(`past_key_values.0.${part}`, FLOAT, ['batch_size', 1, 'past_sequence_length', size]),
      ),
    ],
    ['logits', ...parts.map((part) => `present.0.${part}`)],
    [
      ...(embedsItself ? [embed] : []),
      node('Gather', ['inputs_embeds', 'last'], 'latest', 1),
      node('MatMul', ['latest', 'followers'], 'next'),
      node('ReduceSum', ['inputs_embeds', 'one'], 'sum'),
      node('MatMul', ['sum', 'shades'], 'seen'),
      node('Add', ['next', 'seen'], 'logits'),
      node('Unsqueeze', ['inputs_embeds', 'one'], 'entry'),
      ...parts.map((part) => node('Concat', [`past_key_values.0.${part}`, 'entry'], `present.0.${part}`, 2)),
    ],
    [
      ...(embedsItself ? [embeddings] : []),
      integers('last', [-1]),
      integers('one', [1]),
      matrix('followers', size, (row, word) => (follower(words[row]) === word ? 20 : 0)),
      matrix('shades', size, (row, word) => words[row] === word && openings.slice(0, 2).includes(word)),
    ],
  );
}

/** Four patches make a token, which holds how far their brightness is below or above the threshold. */
function visionEncoder() {
  const weights = { [TINY_OPENINGS.dark]: -0.1, [TINY_OPENINGS.bright]: 0.1 };
  return graph(
    [value('pixel_values', FLOAT, ['patches', PATCH_VALUES]), value('image_grid_thw', INT64, [1, 3])],
    ['image_features'],
    [
      node('Reshape', ['pixel_values', 'shape'], 'merged'),
      node('ReduceSum', ['merged', 'one'], 'light'),
      node('MatMul', ['light', 'brightness'], 'image_features'),
    ],
    [
      integers('shape', [-1, 4 * PATCH_VALUES]),
      integers('one', [1]),
      matrix('brightness', 1, (_, word) => weights[word] ?? 0),
    ],
  );
}

const json = (content: object) => Buffer.from(JSON.stringify(content));
const shape = { num_hidden_layers: 1, num_attention_heads: 1, num_key_value_heads: 1, hidden_size: size };

const commonFiles = {
  // Only the tokenizer names the token that ends a turn.
  'generation_config.json': json({ eos_token_id: words.indexOf('<unk>') }),
  'tokenizer_config.json': json({
    eos_token: '<end>',
    tokenizer_class: 'PreTrainedTokenizer',
    chat_template: `{% for message in messages %}{% if message.content is string %}{{ message.content }}
      {% else %}<|vision_start|><|image_pad|>{{ message.content[1].text }}{% endif %}{% endfor %}<answer>`,
  }),
  'tokenizer.json': json({
    added_tokens: special.map((content, id) => ({ id, content, special: true })),
    normalizer: null,
    post_processor: null,
    pre_tokenizer: { type: 'WhitespaceSplit' },
    decoder: { type: 'WordPiece', prefix: '##' },
    model: {
      type: 'WordPiece',
      unk_token: '<unk>',
      continuing_subword_prefix: '##',
      vocab: Object.fromEntries(words.map((word, id) => [word, id])),
    },
  }),
};

/** A repository's files, with no precision in their names. */
export const tinyTextModel = (): Record<string, Buffer> => ({
  ...commonFiles,
  'config.json': json({ model_type: 'llama', ...shape }),
  'onnx/model.onnx': decoder(true),
});

/** Laid out as Qwen3.5 is, so that it goes through the same processor and model class. */
export const tinyVisionModel = (): Record<string, Buffer> => ({
  ...commonFiles,
  'config.json': json({
    model_type: 'qwen3_5',
    image_token_id: words.indexOf('<|image_pad|>'),
    vision_start_token_id: words.indexOf('<|vision_start|>'),
    text_config: { model_type: 'qwen3_5_text', layer_types: ['full_attention'], ...shape },
    vision_config: { spatial_merge_size: 2 },
  }),
  'preprocessor_config.json': json({
    processor_class: 'Qwen3VLProcessor',
    image_processor_type: 'Qwen2VLImageProcessor',
    patch_size: PATCH,
    temporal_patch_size: 2,
    merge_size: 2,
    do_resize: true,
    do_normalize: true,
    image_mean: [0.22, 0.22, 0.22],
    image_std: [1, 1, 1],
    do_rescale: true,
    rescale_factor: 1 / 255,
    size: { shortest_edge: 1024, longest_edge: 16_384 },
  }),
  'onnx/embed_tokens.onnx': graph([tokenIds], ['inputs_embeds'], [embed], [embeddings]),
  'onnx/decoder_model_merged.onnx': decoder(false),
  'onnx/vision_encoder.onnx': visionEncoder(),
});
