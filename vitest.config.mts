import { defineConfig } from 'vitest/config';

const project = (name: string, include: string[], exclude: string[] = []) => ({
  test: { name, include, exclude, testTimeout: 180_000, hookTimeout: 300_000 },
});

export default defineConfig({
  test: {
    globalSetup: 'test/support/build.ts',
    projects: [
      project('product', ['test/**/*.test.ts'], ['test/shared/**', 'test/browser/**', 'test/package/**']),
      project('shared', ['test/shared/**/*.test.ts']),
      project('package', ['test/package/**/*.test.ts']),
      project('browser', ['test/browser/**/*.test.ts']),
    ],
  },
});
