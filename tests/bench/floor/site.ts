import { build } from 'vite';

const PAGE = `<!doctype html><link rel="icon" href="data:,">
<link rel="modulepreload" href="rules.js"><script type="module" src="page.js"></script>
<style>
  section { display: grid; grid-template-columns: repeat(10, 1fr) }
  p { height: 6rem; border-radius: 50%; background: #9cf }
  .out { background: #ccc }
  button { width: 40rem; font-size: 3rem }
</style>
<section></section><button>Resume</button>`;

const WORKER = `const FILES = ['./', 'page.js', 'rules.js'];
oninstall = (event) => event.waitUntil(caches.open('floor').then((cache) => cache.addAll(FILES)));
onfetch = (event) => event.respondWith(caches.match(event.request, { ignoreSearch: true }));`;

/** The floor's files, by their paths. */
export async function floorSite() {
  const { output } = await build({
    configFile: false,
    logLevel: 'warn',
    build: {
      write: false,
      modulePreload: false,
      rolldownOptions: {
        input: 'tests/bench/floor/page.ts',
        output: { entryFileNames: 'page.js', chunkFileNames: '[name].js' }
      }
    }
  });
  return [
    ['/floor/', PAGE],
    ['/floor/worker.js', WORKER],
    ...output.map(({ fileName, code }) => [`/floor/${fileName}`, code])
  ];
}
