import { gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { MAX_JSON_BYTES, readJson } from './read-json';

const read = (name, content) => readJson(name, new Blob([content]));

it('reads a file however it was saved', async () => {
  const saved = '\uFEFF{\r\n  "name": "Ünlü"\r\n}\r\n';
  expect(await read('a.json', saved)).toEqual({ name: 'Ünlü' });
  expect(await read('A.JSON.GZ', gzipSync(saved))).toEqual({ name: 'Ünlü' });
});

it('names the file and the fault', async () => {
  await expect(read('a.json', '{"cut": ')).rejects.toThrow('a.json is not valid JSON');
  await expect(read('a.json.gz', gzipSync('{}').subarray(0, 12))).rejects.toThrow(
    'a.json.gz cannot be unpacked',
  );
  await expect(
    read('a.json.gz', gzipSync(Buffer.alloc(MAX_JSON_BYTES + 1, ' '), { level: 1 })),
  ).rejects.toThrow('50 MB');
});
