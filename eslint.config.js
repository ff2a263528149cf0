import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import typescript from 'typescript-eslint';

export default defineConfig(
  { ignores: ['dist', '.output', '.wxt', '.cache', '.index'] },
  js.configs.recommended,
  typescript.configs.recommended,
  {
    rules: {
      'no-restricted-syntax': [
        'error',
        { selector: 'SpreadElement > ObjectExpression', message: 'Write these as plain properties.' },
      ],
    },
  },
  { files: ['components/**', 'entrypoints/**'], extends: [reactHooks.configs.flat.recommended] },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: ['**/*.test.{ts,tsx}', 'tests/**'],
    rules: { '@typescript-eslint/explicit-module-boundary-types': 'error' },
  },
  {
    // The extension, the command line and the benchmarks all run this code.
    files: ['lib/{formats,match,sources,screen,sync,analysis,story,wording,take,viewing,speech}/**'],
    ignores: ['**/*.test.ts'],
    rules: {
      'no-restricted-imports': ['error', { patterns: ['wxt', 'wxt/*', '#*', 'node:*', 'react'] }],
      'no-restricted-globals': ['error', 'browser', 'chrome', 'document', 'window', 'process'],
    },
  },
);
