import { sveltekit } from '@sveltejs/kit/vite';
import { defineConfig } from 'vitest/config';
import { chart } from './scripts/vite/chart.ts';
import { chunks } from './scripts/vite/chunks.ts';
import { emblems } from './scripts/vite/emblems.ts';
import { messages } from './scripts/vite/messages.ts';

export default defineConfig({
  plugins: [messages(), emblems(), chart(), chunks(), sveltekit()],
  // Workbox reads this, and a service worker has no `process`.
  define: process.env.VITEST ? {} : { 'process.env.NODE_ENV': JSON.stringify('production') },
  test: { include: ['tests/unit/**/*.test.ts'], testTimeout: 600_000 }
});
