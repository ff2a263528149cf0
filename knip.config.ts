import type { KnipConfig } from 'knip';

const CSS_IMPORT = /(?<=@import )'[^']+'/g;

export default {
  entry: [
    // Run by hand, to regenerate the files that they write.
    'tools/build-*.ts',
    // Loaded by a browser, as they are or bundled from a path.
    'tools/bench/{brief-in-page.ts,empty-panel/*.js}',
    'tools/demo/page/{main.ts,page.css}',
    'tools/models/bare-engine.ts',
  ],
  // So that a style sheet, and a font that one imports, count too.
  compilers: { css: (text) => (text.match(CSS_IMPORT) ?? []).map((path) => `import ${path};`).join('\n') },
  // A type that an exported signature names is part of that file's interface.
  ignoreExportsUsedInFile: { interface: true, type: true },
  // The system's, which .ci/run installs.
  ignoreBinaries: ['ffmpeg', 'Xvfb'],
  ignoreDependencies: [
    // Named as the target of an alias, in tools/browser/lean-content-script.ts.
    '@wxt-dev/browser',
    // Transformers.js imports it without declaring it.
    'onnxruntime-common',
    // These are reached by their paths.
    '@tesseract.js-data/eng',
    'web-ext',
  ],
} satisfies KnipConfig;
