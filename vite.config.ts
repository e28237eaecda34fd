import { readdirSync, readFileSync } from 'node:fs';
import { sveltekit } from '@sveltejs/kit/vite';
import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';
import { chart } from './scripts/vite/chart.ts';
import { chunks } from './scripts/vite/chunks.ts';
import { emblems } from './scripts/vite/emblems.ts';
import { fonts } from './scripts/vite/fonts.ts';
import { messages } from './scripts/vite/messages.ts';
import { notFound } from './scripts/vite/notFound.ts';
import { notices } from './scripts/vite/notices.ts';
import { olderCss } from './scripts/vite/olderCss.ts';
import { phonePage } from './scripts/vite/phonePage.ts';
import { voicePacks } from './scripts/vite/voicePacks.ts';
import { welcome } from './scripts/vite/welcome.ts';

/** The other unit tests would only repeat `npm test`. */
const seededTests = (): string[] =>
  readdirSync('tests/unit', { recursive: true, encoding: 'utf8' })
    .map((path) => `tests/unit/${path.replaceAll('\\', '/')}`)
    .filter(
      (path) => path.endsWith('.test.ts') && readFileSync(path, 'utf8').includes('helpers/seeds')
    );

/** Vitest starts with the largest files. The slowest are small, and would leave a core idle at the end. */
class SlowestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const isSlow = ({ moduleId }: TestSpecification): number =>
      Number(/tests\/(long\/|unit\/table\/simulation)/.test(moduleId));
    return (await super.sort(files)).sort((a, b) => isSlow(b) - isSlow(a));
  }
}

export default defineConfig(({ mode }) => ({
  plugins: [
    messages(),
    emblems(),
    chart(),
    chunks(),
    fonts(),
    voicePacks(),
    notFound(),
    phonePage(),
    notices(),
    welcome(),
    olderCss(),
    sveltekit()
  ],
  // tests/unit/device/olderBrowsers.test.ts holds the built files to these. Lowered class fields
  // cost a little speed, but Safari 15's own can lose a variable (WebKit bug 236843).
  build: { target: ['chrome100', 'safari15.4', 'ios15.4'] },
  // Workbox reads this, and a service worker has no `process`.
  define: process.env.VITEST ? {} : { 'process.env.NODE_ENV': JSON.stringify('production') },
  test: {
    // `npm run test:long` runs the seeded tests over more seeds, and those that take minutes.
    include:
      mode === 'long' ? [...seededTests(), 'tests/long/**/*.test.ts'] : ['tests/unit/**/*.test.ts'],
    testTimeout: 900_000,
    maxWorkers: 2,
    sequence: { sequencer: SlowestFirst },
    isolate: false,
    // Random games make much garbage, which a larger nursery collects less often.
    execArgv: ['--max-semi-space-size=64']
  }
}));
