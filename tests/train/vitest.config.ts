import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { include: ['tests/train/*.test.ts'], testTimeout: 600_000, hookTimeout: 1_800_000 },
});
