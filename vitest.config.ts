import { availableParallelism, devNull } from 'node:os';
import { defineConfig } from 'vitest/config';

// `plan` reads the kubeconfig's cluster if there is one, and no test may reach the developer's.
Object.assign(process.env, { KUBECONFIG: devNull, KUBERNETES_SERVICE_HOST: '' });

export default defineConfig({
  test: {
    // Most of the time goes to waiting for servers and child processes, so no core is kept free.
    maxWorkers: Math.min(4, availableParallelism()),
    projects: [
      { test: { name: 'unit', include: ['src/**/*.test.ts'], isolate: false, testTimeout: 60_000 } },
      {
        test: {
          name: 'cli',
          include: ['test/cli/**/*.test.ts'],
          globalSetup: 'test/support/build.ts',
          testTimeout: 120_000,
        },
      },
      {
        test: {
          name: 'conformance',
          include: ['test/conformance/*.test.ts'],
          globalSetup: 'test/support/build.ts',
          isolate: false,
          testTimeout: 120_000,
        },
      },
      {
        test: {
          name: 'fuzz',
          include: ['test/fuzz/*.test.ts'],
          isolate: false,
          testTimeout: 600_000,
        },
      },
      {
        test: {
          name: 'browser',
          include: ['test/browser/**/*.test.ts'],
          globalSetup: 'test/support/build.ts',
          testTimeout: 180_000,
          hookTimeout: 180_000,
        },
      },
      {
        test: {
          name: 'hosts',
          include: ['test/hosts/**/*.test.ts'],
          globalSetup: 'test/support/build.ts',
          testTimeout: 600_000,
          hookTimeout: 600_000,
        },
      },
      {
        test: {
          name: 'kubernetes',
          include: ['test/kubernetes/**/*.test.ts'],
          globalSetup: 'test/support/build.ts',
          testTimeout: 240_000,
          hookTimeout: 600_000,
        },
      },
    ],
  },
});
