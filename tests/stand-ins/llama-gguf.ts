// Writes GGUF version 3: https://github.com/ggml-org/ggml/blob/master/docs/gguf.md

const u32 = (value: number) => Buffer.from(Uint32Array.of(value).buffer);
const u64 = (value: number) => Buffer.from(BigUint64Array.of(BigInt(value)).buffer);
const f32 = (value: number) => Buffer.from(Float32Array.of(value).buffer);
const string = (value: string) => Buffer.concat([u64(Buffer.byteLength(value)), Buffer.from(value)]);
const aligned = (bytes: Buffer) => Buffer.concat([bytes, Buffer.alloc(-bytes.length & 31)]);

const types = {
  u32: [4, u32],
  i32: [5, u32],
  f32: [6, f32],
  bool: [7, (value: boolean) => Buffer.of(Number(value))],
  string: [8, string],
} as const;
const arrayType = 9;

type Scalar = number | string | boolean;
export type Metadata = Record<string, [keyof typeof types, Scalar | Scalar[]]>;

/** 32-bit floats. The first dimension varies fastest, so a matrix is `[inputs, outputs]`. */
export type Tensors = Record<string, { shape: number[]; value: (column: number, row: number) => number }>;

export function writeGguf(metadata: Metadata, tensors: Tensors): Buffer {
  const head = [
    Buffer.from('GGUF'),
    u32(3),
    u64(Object.keys(tensors).length),
    u64(Object.keys(metadata).length),
  ];
  for (const [key, [type, value]] of Object.entries(metadata)) {
    const [code, encode] = types[type] as [number, (value: Scalar) => Buffer<ArrayBuffer>];
    head.push(string(key));
    if (Array.isArray(value)) head.push(u32(arrayType), u32(code), u64(value.length), ...value.map(encode));
    else head.push(u32(code), encode(value));
  }
  const data: Buffer[] = [];
  let offset = 0;
  for (const [name, { shape, value }] of Object.entries(tensors)) {
    const length = shape.reduce((product, size) => product * size);
    const values = Float32Array.from({ length }, (_, at) => value(at % shape[0], Math.floor(at / shape[0])));
    head.push(string(name), u32(shape.length), ...shape.map(u64), u32(0), u64(offset));
    data.push(aligned(Buffer.from(values.buffer)));
    offset += data.at(-1)!.length;
  }
  return Buffer.concat([aligned(Buffer.concat(head)), ...data]);
}
