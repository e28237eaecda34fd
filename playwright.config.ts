import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/chromium';

export default defineConfig({
  testDir: 'tests/browser',
  fullyParallel: true,
  forbidOnly: true,
  // A test spends much of its time waiting for frames, so two would leave two cores partly idle.
  workers: 3,
  reporter: 'list',
  // Whole games are played by taps. These limits catch a hang; they measure nothing.
  timeout: 300_000,
  expect: { timeout: 20_000 },
  use: {
    viewport: { width: 1180, height: 820 },
    locale: 'en-GB',
    // A real browser grants it unasked.
    permissions: ['screen-wake-lock'],
    actionTimeout: 30_000,
    contextOptions: { reducedMotion: 'reduce' },
    launchOptions: launchOptions()
  }
});
