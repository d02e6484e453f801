import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

/** These run the source as it is, so they wait for no build and no browser. */
const ON_SOURCE = [
  'tests/*.test.ts',
  'tests/shared/*.test.ts',
  'tests/{shared/engine,shared/words,functions}/**/*.test.ts',
];

export default defineConfig({
  test: {
    projects: [
      { extends: true, test: { name: 'source', include: ON_SOURCE } },
      {
        extends: true,
        test: {
          name: 'built',
          include: ['tests/**/*.test.ts'],
          exclude: ON_SOURCE,
          globalSetup: ['tests/support/build.ts', 'tests/support/chromium.ts'],
        },
      },
    ],
    // Vitest would leave a core free, which on two cores means one file at a time.
    maxWorkers: availableParallelism(),
    // Loading the SDK, the CDK and Playwright again for each file would take a sixth of the run.
    isolate: false,
    restoreMocks: true,
    // Only a guard against a hang: speed is measured in the benchmarks.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
    env: {
      AWS_EC2_METADATA_DISABLED: 'true',
      AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: 'true',
    },
  },
});
