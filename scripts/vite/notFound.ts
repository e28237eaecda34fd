import type { Plugin } from 'vite';
import { LANGUAGES } from '../../src/lib/messages/languages.ts';
import { firstScreen } from './messages.ts';

/** The build does not know its own address, so the page looks for the app in each folder above it. */
const FIND_HOME = `
  const holdsApp = (folder) =>
    fetch(new URL('manifest.webmanifest', folder)).then((answer) => answer.json()).catch(() => false);
  let folder = new URL('./', location);
  while (folder.pathname !== '/' && !(await holdsApp(folder))) folder = new URL('../', folder);
  for (const link of document.querySelectorAll('a')) link.href = folder;`;

function sectionIn(language: string): string {
  const words = firstScreen(language);
  return `<section lang="${language}">
    <h1>${words['error.notFound']}</h1>
    <a>${words['error.home']}</a>
  </section>`;
}

/** A host shows this page at any missing address, so it can link to no other file. */
const page = (): string => `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${firstScreen('en')['app.name']}</title>
<style>
  body { display: grid; place-content: center; gap: 1.5rem; min-height: 100vh; margin: 0;
    background: #0b0a0f; color: #f1e9d8; font-family: system-ui, sans-serif; text-align: center }
  h1 { margin: 0; font-size: 1.4rem }
  a { display: block; padding: 1rem; color: #e3b866 }
</style>
${Object.keys(LANGUAGES).map(sectionIn).join('\n')}
<script type="module">${FIND_HOME}</script>
</html>`;

/** Without a `404.html`, some hosts answer every missing file with the first screen. */
export const notFound = (): Plugin => ({
  name: 'not-found',
  generateBundle() {
    if (this.environment.name === 'client')
      this.emitFile({ type: 'asset', fileName: '404.html', source: page() });
  }
});
