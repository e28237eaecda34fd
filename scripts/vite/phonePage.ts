import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { build, runnerImport, type Plugin } from 'vite';
import { LANGUAGES } from '../../src/lib/messages/languages.ts';
import type { Vocabulary } from '../../src/lib/phones/code/vocabulary.ts';
import { emblemPaths } from './emblems.ts';
import { readCatalogue } from './messages.ts';
import { olderCss } from './olderCss.ts';

/** The page's own folder, and the folders of the app's code that word a card for it. */
const WORDED_IN = ['src/phone', 'src/lib/ui/cards', 'src/lib/messages/text'];

const sourceIn = (folder: string): string =>
  readdirSync(folder)
    .filter((file) => /\.(ts|svelte)$/.test(file))
    .map((file) => readFileSync(`${folder}/${file}`, 'utf8'))
    .join();

const exporting = (data: unknown): string => `export default ${JSON.stringify(data)};`;

const loadersOf = (folder: string, names: (string | number)[]): string =>
  `{${names.map((name) => `${name}: () => import('${folder}/${name}')`).join()}}`;

/** Makes the page's virtual modules, which stand in for the app's and hold only what a phone can show. */
async function modulesOfPage(): Promise<Record<string, string>> {
  const { module } = await runnerImport<typeof import('./phoneData')>(
    resolve('scripts/vite/phoneData.ts')
  );
  const keys = Object.keys(readCatalogue('en'));
  const vocabularies = module.vocabulariesOf(keys);
  const named = JSON.stringify(vocabularies) + WORDED_IN.map(sourceIn).join();
  const needed = keys.filter(
    (key) => key.startsWith('phone.') || named.includes(`"${key}"`) || named.includes(`'${key}'`)
  );
  function wordsIn(language: string): string {
    const catalogue = readCatalogue(language);
    return exporting(Object.fromEntries(needed.map((key) => [key, catalogue[key]])));
  }
  // A game's pictures all come together. Fetching one role's would tell the web host a card.
  const gameOf = (vocabulary: Vocabulary): string => `import paths from 'virtual:emblems';
    Object.assign(paths, ${JSON.stringify(emblemPaths(module.emblemsOf(vocabulary)))});
    ${exporting(vocabulary)}`;
  const [languages, ids] = [Object.keys(LANGUAGES), vocabularies.map(({ id }) => id)];
  return Object.fromEntries([
    ['virtual:emblems', exporting(emblemPaths(module.PAGE_EMBLEMS))],
    ['virtual:messages', `export const whole = ${loadersOf('virtual:messages', languages)};`],
    ['virtual:messages/en/first', exporting({})],
    ...languages.map((language) => [`virtual:messages/${language}`, wordsIn(language)]),
    ['virtual:vocabularies', `export default ${loadersOf('virtual:vocabularies', ids)};`],
    ...vocabularies.map((each) => [`virtual:vocabularies/${each.id}`, gameOf(each)])
  ]);
}

/**
 * Builds src/phone/ by itself, as `phone/`. As a route it would load the app's first screen, start its
 * service worker and be in its offline cache, and a guest's phone needs none of those.
 */
export const phonePage = (): Plugin => ({
  name: 'phone-page',
  async generateBundle() {
    if (this.environment.name !== 'client') return;
    const modules = await modulesOfPage();
    const virtual: Plugin = {
      name: 'phone-modules',
      resolveId: (id) => (id in modules ? `\0${id}` : null),
      load: (id) => modules[id.slice(1)]
    };
    const built = await build({
      configFile: false,
      logLevel: 'warn',
      root: 'src/phone',
      base: './',
      plugins: [virtual, olderCss(), svelte({ configFile: false })],
      resolve: { alias: { $lib: resolve('src/lib') } },
      // The phone's own fonts will do, and ours would double the download.
      css: {
        postcss: {
          plugins: [
            { postcssPlugin: 'no-fonts', AtRule: { 'font-face': (rule) => void rule.remove() } }
          ]
        }
      },
      build: { write: false, target: this.environment.config.build.target, modulePreload: false }
    });
    for (const file of [built].flat().flatMap((each) => ('output' in each ? each.output : []))) {
      const source = file.type === 'chunk' ? file.code : file.source;
      this.emitFile({ type: 'asset', fileName: `phone/${file.fileName}`, source });
    }
  }
});
