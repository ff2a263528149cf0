import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { EXTENSION_DIR } from '../../tools/browser/launch';

test('what is injected into YouTube comes to at most 15 KB, styles included', () => {
  const manifest = JSON.parse(readFileSync(join(EXTENSION_DIR, 'manifest.json'), 'utf8'));
  const files = manifest.content_scripts.flatMap(({ js, css = [] }) => [...js, ...css]);
  const bytes = files.reduce((sum, file) => sum + statSync(join(EXTENSION_DIR, file)).size, 0);
  expect(files).toContain('content-scripts/youtube.js');
  expect(bytes).toBeLessThanOrEqual(15_000);
});
