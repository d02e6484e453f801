import { defineConfig } from 'vitest/config';
import main from '../../vitest.config.ts';

const { testTimeout, hookTimeout, expect, env } = main.test;

// Apart from `npm test`, which must run where WebKitGTK cannot be installed.
export default defineConfig({
  test: {
    include: ['tests/webkit/*.webkit.ts'],
    globalSetup: ['tests/support/build.ts'],
    testTimeout,
    hookTimeout,
    expect,
    env,
  },
});
