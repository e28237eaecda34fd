import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Plugin } from 'vite';

/** Entries 13 and 14 of a font's names are its licence and that licence's address. */
const OPTIONS = { targetFormat: 'woff2', preserveNameIds: [13, 14] };

type Subset = (font: Buffer, letters: string, options: typeof OPTIONS) => Promise<Buffer>;

const CACHE = 'node_modules/.cache/fonts';

/** Each font file by its name, with the letters that fonts.css uses it for. */
function lettersByFont(): Map<string, string> {
  const faces = readFileSync('src/lib/ui/fonts.css', 'utf8').matchAll(
    /([\w-]+\.woff2)'\);\s*unicode-range:\s*([^;]+);/g
  );
  const lettersIn = (range: string): string => {
    const [from = 0, to = from] = range.match(/[\dA-F]{4}/g)?.map((hex) => parseInt(hex, 16)) ?? [];
    return String.fromCodePoint(...Array.from({ length: to - from + 1 }, (_, at) => from + at));
  };
  return new Map(
    [...faces].map(([, name = '', ranges = '']) => [
      name,
      ranges.split(',').map(lettersIn).join('')
    ])
  );
}

async function subset(font: Buffer, letters: string): Promise<Buffer> {
  const recipe = JSON.stringify([letters, OPTIONS]);
  const kept = `${CACHE}/${createHash('sha256').update(font).update(recipe).digest('hex')}`;
  if (!existsSync(kept)) {
    const cut: Subset = createRequire(import.meta.url)('subset-font');
    mkdirSync(CACHE, { recursive: true });
    writeFileSync(kept, await cut(font, letters, OPTIONS));
  }
  return readFileSync(kept);
}

/** Drops the letters that no page can ask a font for, which are over half of the fonts' bytes. */
export const fonts = (): Plugin => ({
  name: 'fonts',
  async generateBundle(_, bundle) {
    const used = lettersByFont();
    for (const file of Object.values(bundle)) {
      const letters = file.type === 'asset' && used.get(file.names[0] ?? '');
      if (letters) file.source = await subset(Buffer.from(file.source), letters);
    }
  }
});
