import { readdirSync, readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { NOTICES, type Notice } from '../../src/lib/platform/notices.ts';

const read = (path: string): string => readFileSync(path, 'utf8');
const manifestOf = (name: string): { license: string; dependencies?: object } =>
  JSON.parse(read(`node_modules/${name}/package.json`));

function noticeOf(name: string): Notice {
  const file = readdirSync(`node_modules/${name}`).find((each) => /^licen[cs]e/i.test(each));
  // Vite's file goes on to list its own tools, none of which is shipped.
  const [text = ''] = read(`node_modules/${name}/${file}`).split('# Licenses of bundled');
  return { name, identifier: manifestOf(name).license, text: text.trim() };
}

const namedIn = (path: string, pattern: RegExp): string[] => read(path).match(pattern) ?? [];

/** What is shipped outside the pages' own modules: the fonts, the service worker, and the bundler's helpers. */
function otherPackages(): Set<string> {
  const packages = new Set([
    ...namedIn('src/lib/ui/fonts.css', /@fontsource\/[\w-]+/g),
    ...namedIn('src/service-worker.ts', /workbox-\w+/g)
  ]);
  for (const name of packages)
    for (const needed of Object.keys(manifestOf(name).dependencies ?? {})) packages.add(needed);
  return packages.add('vite').add('rolldown');
}

/** The emblems' package has no licence file, so their notice is written here. */
const EMBLEMS: Notice = {
  name: 'game-icons.net',
  identifier: 'CC-BY-3.0',
  text: `The emblems are from https://game-icons.net, by Lorc, Delapouite and contributors. They are shown in other colours.

Licence: Creative Commons Attribution 3.0 Unported, https://creativecommons.org/licenses/by/3.0/

Authors: https://github.com/game-icons/icons/blob/master/license.txt`
};

/** Has Vite list the licences of the modules that it bundles, and adds all else that is shipped. */
export const notices = (): Plugin => ({
  name: 'notices',
  config: () => ({ build: { license: { fileName: NOTICES } } }),
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      const file = bundle[NOTICES];
      if (this.environment.name !== 'client' || file?.type !== 'asset') return;
      const bundled: Notice[] = JSON.parse(String(file.source));
      const all = [EMBLEMS, ...[...otherPackages()].map(noticeOf), ...bundled];
      const once = [...new Map(all.map((notice) => [notice.name, notice])).values()];
      const lacking = once.find(({ text }) => !text);
      if (lacking) this.error(`${lacking.name} is shipped, and has no licence file`);
      file.source = JSON.stringify(once);
    }
  }
});
