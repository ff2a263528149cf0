import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { EXTENSION_DIR } from '../browser/launch';
import { openWatchTab } from '../demo/watch-tab';
import { explainAt, VIDEOS, type Result, type Stage } from './stage';

/** Text found only in the providers' client, in WebLLM, in Transformers.js and in the code that hosts those two. */
const ENGINE_MARKS = ['AI_APICallError', 'MLCEngine', 'onnxruntime', 'webllm-worker'];

const read = (path: string): string => readFileSync(join(EXTENSION_DIR, path), 'utf8');

/** Every script that the panel and its workers have loaded once the narrator's first card and its details are shown. */
export async function measureStartUpScript({ context }: Stage): Promise<Result[]> {
  const built = readdirSync(EXTENSION_DIR, { recursive: true, encoding: 'utf8' }).filter((path) =>
    path.endsWith('.js'),
  );
  const lost = ENGINE_MARKS.find((mark) => !built.some((path) => read(path).includes(mark)));
  if (lost) throw new Error(`"${lost}" no longer marks any engine's code.`);

  const panel = await explainAt(context, await openWatchTab(await context.newPage(), VIDEOS[0]), 1500);
  await panel.getByTestId('state').waitFor();
  const addresses = new Set(panel.workers().map((worker) => worker.url()));
  const session = await context.newCDPSession(panel);
  session.on('Debugger.scriptParsed', ({ url }) => addresses.add(url));
  await session.send('Debugger.enable');
  const scripts = [...addresses]
    .filter((url) => url.endsWith('.js'))
    .map((url) => read(new URL(url).pathname));

  const kilobytes = scripts.reduce((sum, script) => sum + gzipSync(script).length, 0) / 1000;
  const engines = ENGINE_MARKS.filter((mark) => scripts.some((script) => script.includes(mark)));
  return [
    {
      measure: "Panel's start-up script",
      found: `${kilobytes.toFixed(0)} KB gzipped in ${scripts.length} files; engine code: ${engines.join(', ') || 'none'}`,
      target: 'at most 150 KB, no engine code',
      isMet: kilobytes <= 150 && engines.length === 0,
    },
  ];
}
