import { defineConfig } from 'vitest/config';
import main from '../../vitest.config.ts';

const { testTimeout, hookTimeout, expect, env } = main.test;

// Apart from `npm test`, which must run without Dart.
export default defineConfig({
  test: {
    include: ['tests/dart/*.check.ts'],
    globalSetup: ['tests/support/build.ts'],
    // These mostly sleep between retries, so they need no core each.
    maxWorkers: 3,
    testTimeout,
    hookTimeout,
    expect,
    env,
  },
});
