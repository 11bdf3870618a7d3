import { defineConfig } from 'vitest/config';

// `npm run test:kubelets`: too slow for `npm test`, since a kubelet takes a quarter of a minute for each restart.
export default defineConfig({
  test: {
    include: ['test/kubelets/*.test.ts'],
    globalSetup: 'test/support/build.ts',
    fileParallelism: false,
    reporters: 'verbose',
    testTimeout: 1_800_000,
    hookTimeout: 1_800_000,
  },
});
