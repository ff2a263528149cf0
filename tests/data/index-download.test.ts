import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, it, onTestFinished } from 'vitest';
import { DOWNLOADS } from '../../cli/download';
import { indexCommand } from '../../cli/index-games';
import { dataPath, describeWithData } from '../shared-data';

describeWithData('index, downloading from a stand-in for the publisher', () => {
  it('refuses a changed file, and then resumes where it stopped', async () => {
    const ids = Object.keys(DOWNLOADS);
    let tampered = ids.at(-1);
    let requests = 0;
    const server = createServer((request, response) => {
      requests++;
      const id = ids.find((game) => request.url === `/${DOWNLOADS[game].path}`);
      const text = gunzipSync(readFileSync(dataPath('matches/worlds-2018', `${id}.json.gz`))).toString();
      response.end(id === tampered ? text.replace('"killerId": ', '"killerId": 1') : text);
    }).listen(0, '127.0.0.1');
    await once(server, 'listening');
    const out = mkdtempSync(join(tmpdir(), 'sidecaster-'));
    onTestFinished(() => (server.close(), rmSync(out, { recursive: true })));
    const index = () =>
      indexCommand().parseAsync(['--mirror', `http://127.0.0.1:${server.address().port}`, '--out', out], {
        from: 'user',
      });

    await expect(index()).rejects.toThrow('does not match its checksum');
    expect(readdirSync(join(out, 'timelines'))).not.toContain(`${tampered}.json.gz`);
    tampered = undefined;
    await index();
    await expect.poll(() => readdirSync(join(out, 'timelines'))).toHaveLength(119);
    expect(requests).toBeLessThan(119 + 5);
  });
});
