import { fileURLToPath } from 'node:url';
import { runnerImport, type Plugin } from 'vite';

const MODULE = 'virtual:chart';
const LAYOUT = fileURLToPath(new URL('../chart/layout.ts', import.meta.url));

/** Lays the machine out when the app is built, and hands the page only the result. */
export const chart = (): Plugin => ({
  name: 'chart',
  resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
  async load(id) {
    if (id !== `\0${MODULE}`) return null;
    const { module, dependencies } = await runnerImport<typeof import('../chart/layout')>(LAYOUT);
    for (const file of dependencies) this.addWatchFile(file);
    const drawing = JSON.stringify(await module.drawMachine());
    // A browser reads JSON faster than it does the same data as code.
    return `export default JSON.parse(${JSON.stringify(drawing)});`;
  }
});
