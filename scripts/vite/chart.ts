import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { runnerImport, type Plugin } from 'vite';

const MODULE = 'virtual:chart';
const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const LAYOUT = join(ROOT, 'scripts/chart/layout.ts');
const PACKED = join(ROOT, 'src/lib/chart/packed.ts');
const CACHE = join(ROOT, 'node_modules/.cache/chart');

/** The layout takes seconds and every build asks for it twice, so it is cached by a hash of its sources. */
async function drawingOf(sources: string[], draw: () => Promise<unknown>): Promise<string> {
  const hash = createHash('sha256');
  for (const file of sources.toSorted()) hash.update(readFileSync(file));
  const kept = join(CACHE, `${hash.digest('hex')}.json`);
  if (!existsSync(kept)) {
    mkdirSync(CACHE, { recursive: true });
    writeFileSync(`${kept}.${process.pid}`, JSON.stringify(await draw()));
    renameSync(`${kept}.${process.pid}`, kept);
  }
  return readFileSync(kept, 'utf8');
}

/** Lays the machine out when the app is built, and hands the page only the result. */
export const chart = (): Plugin => ({
  name: 'chart',
  resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
  async load(id) {
    if (id !== `\0${MODULE}`) return null;
    const { module, dependencies } = await runnerImport<typeof import('../chart/layout')>(LAYOUT);
    const sources = [LAYOUT, join(ROOT, 'package.json'), ...dependencies];
    for (const file of sources) this.addWatchFile(file);
    const json = await drawingOf(sources, module.drawMachine);
    // A browser reads JSON faster than it does the same data as code.
    return `import { unpacked } from ${JSON.stringify(PACKED)};
      export default unpacked(JSON.parse(${JSON.stringify(json)}));`;
  }
});
