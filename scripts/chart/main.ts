import { writeFileSync } from 'node:fs';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { createServer } from 'vite';
import { chart } from '../vite/chart';

// Only Vite can load the Svelte components that draw the pictures.
const vite = await createServer({
  configFile: false,
  logLevel: 'warn',
  plugins: [svelte({ configFile: false }), chart()],
  optimizeDeps: { noDiscovery: true },
  cacheDir: 'node_modules/.vite-chart',
  server: { middlewareMode: true, ws: false, watch: null }
});
try {
  const { pictures } = (await vite.ssrLoadModule(
    '/scripts/chart/pictures.ts'
  )) as typeof import('./pictures');
  for (const [path, svg] of Object.entries(pictures())) {
    writeFileSync(path, svg);
    console.log(`Wrote ${path}`);
  }
} finally {
  await vite.close();
}
