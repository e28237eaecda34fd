import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { clipFile, clipTexts, scriptOf } from '../../src/lib/messages/clips.ts';
import { LANGUAGES } from '../../src/lib/messages/languages.ts';
import { shippedCatalogue } from './messages.ts';

interface Pack {
  /** From the root of the site. */
  readonly path: string;
  readonly sizes: number[];
  readonly bytes: Buffer;
}

/** A language's clips, end to end. A line that has no clip yet takes no room, so the app still builds. */
export function packOf(language: string): Pack {
  const clips = [...clipTexts(scriptOf(shippedCatalogue(language)))]
    .map(([key, text]) => `clips/${language}/${clipFile(key, text)}`)
    .map((file) => (existsSync(file) ? readFileSync(file) : Buffer.alloc(0)));
  const bytes = Buffer.concat(clips);
  const hash = createHash('sha256').update(bytes).digest('hex').slice(0, 10);
  return { path: `voice/${language}.${hash}.mp3`, sizes: clips.map(({ length }) => length), bytes };
}

const ID = 'virtual:voice-packs';

/** Ships one file of clips for each language, because some hosts take only 1,000 files. */
export function voicePacks(): Plugin {
  let packs: [language: string, pack: Pack][] = [];
  return {
    name: 'voice-packs',
    resolveId: (id) => (id === ID ? `\0${ID}` : null),
    load(id) {
      if (id !== `\0${ID}`) return null;
      packs = Object.keys(LANGUAGES).map((language) => [language, packOf(language)]);
      const contents = packs.map(([language, { path, sizes }]) => [language, { path, sizes }]);
      return `export default ${JSON.stringify(Object.fromEntries(contents))}`;
    },
    generateBundle() {
      if (this.environment.name !== 'client') return;
      for (const [, { path, bytes }] of packs)
        this.emitFile({ type: 'asset', fileName: path, source: bytes });
    },
    configureServer({ middlewares }) {
      middlewares.use(({ url }, response, next) => {
        const [, pack] = packs.find(([, { path }]) => url === `/${path}`) ?? [];
        if (pack) response.end(pack.bytes);
        else next();
      });
    }
  };
}
