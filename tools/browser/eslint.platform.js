import css from '@eslint/css';
import baseline from 'eslint-plugin-baseline-js';
import { defineConfig } from 'eslint/config';
import typescript from 'typescript-eslint';

// All of Baseline 2024 is in Chrome 131 and Firefox 133. A later year means raising OLDEST_BROWSERS in wxt.config.ts.
const available = 2024;

const ignoreFeatures = [
  // Tested for before use.
  'webgpu',
  // Safari alone lacks the parts of these that we use.
  'fullscreen',
  'requestidlecallback',
  'video',
  'webcodecs',
];

export default defineConfig(
  { ignores: ['**/*.test.{ts,tsx}'] },
  {
    files: ['**/*.{ts,tsx}'],
    languageOptions: { parser: typescript.parser, parserOptions: { projectService: true } },
    plugins: { 'baseline-js': baseline },
    rules: {
      'baseline-js/use-baseline': [
        'error',
        {
          available,
          ignoreFeatures,
          includeWebApis: { preset: 'type-aware' },
          includeJsBuiltins: { preset: 'type-aware' },
        },
      ],
    },
  },
  {
    files: ['**/*.css'],
    language: 'css/css',
    plugins: { css },
    rules: { 'css/use-baseline': ['error', { available, allowProperties: ['accent-color'] }] },
  },
);
