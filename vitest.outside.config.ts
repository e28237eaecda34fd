import { defineConfig } from 'vitest/config';

// The checks that need more than Node and Chromium: git and a registry, or WebKitGTK.
export default defineConfig({
  test: {
    include: ['tests/{package,webkit}/*.test.ts'],
    // These limits catch a hang; they measure nothing.
    testTimeout: 600_000,
    hookTimeout: 900_000,
    expect: { poll: { timeout: 60_000, interval: 100 } }
  }
});
