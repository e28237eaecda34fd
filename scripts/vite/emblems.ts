import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Plugin } from 'vite';

/** The pictures of game-icons.net that the source names, as `picture('fedora')`. */
function picturesNamed(): Set<string> {
  const files = readdirSync('src', { recursive: true, encoding: 'utf8' }).filter((file) =>
    /\.(ts|svelte)$/.test(file)
  );
  const source = files.map((file) => readFileSync(`src/${file}`, 'utf8')).join('\n');
  return new Set(
    [...source.matchAll(/\bpicture\('([\w-]+)'\)/g)].flatMap(([, name]) => name ?? [])
  );
}

/** The SVG path of each of these pictures. */
export function emblemPaths(pictures: Iterable<string>): Record<string, string> {
  const file = createRequire(import.meta.url).resolve('@iconify-json/game-icons/icons.json');
  const { icons }: { icons: Record<string, { body: string }> } = JSON.parse(
    readFileSync(file, 'utf8')
  );
  return Object.fromEntries(
    [...pictures].map((picture) => {
      const path = icons[picture]?.body.match(/ d="([^"]+)"/)?.[1];
      if (!path) throw new Error(`There is no picture "${picture}"`);
      return [picture, path];
    })
  );
}

const ID = 'virtual:emblems';

/** Takes just these paths out of a set of thousands, at build time. */
export const emblems = (): Plugin => ({
  name: 'emblems',
  resolveId: (id) => (id === ID ? `\0${ID}` : null),
  load: (id) =>
    id === `\0${ID}` ? `export default ${JSON.stringify(emblemPaths(picturesNamed()))}` : null
});
