import { defineConfig } from 'vitest/config';

const MINUTE = 60_000;

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          name: 'unit',
          include: ['test/**/*.test.ts'],
          exclude: ['test/editor/**', 'test/install/**'],
          setupFiles: ['test/support/seed.ts'],
          testTimeout: 2 * MINUTE,
        },
      },
      {
        // What users install, tried as they would use it. One editor is open at a time.
        test: {
          name: 'packaged',
          include: ['test/editor/host.test.ts', 'test/editor/browser/*.test.ts', 'test/install/*.test.ts'],
          globalSetup: ['test/editor/support/package-extension.ts'],
          fileParallelism: false,
          sequence: { groupOrder: 1 },
          testTimeout: 5 * MINUTE,
          hookTimeout: 30 * MINUTE,
          expect: { poll: { timeout: 2 * MINUTE, interval: 100 } },
        },
      },
    ],
  },
});
