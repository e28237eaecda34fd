// A floor is a page with no framework, session, views or words. It is handed its screens ready made.
import { readFileSync } from 'node:fs';
import { build } from 'vite';

const WORKER = `const FILES = ['./', 'rules.js', 'table.json'];
oninstall = (event) => event.waitUntil(caches.open('floor').then((cache) => cache.addAll(FILES)));
onfetch = (event) => event.respondWith(caches.match(event.request));`;

const script = (name) =>
  `<script>${readFileSync(new URL(`./${name}.js`, import.meta.url), 'utf8')}</script>`;

const pageOf = (styles, body) =>
  `<!doctype html><html lang="en"><meta charset="utf-8"><base href="/"><link rel="icon" href="data:,">
  <style>${styles}</style><body>${body}`;

/** The app's markup as it stands, less Svelte's comments, the scripts, and what says that it is busy. */
export const markupIn = async (page) =>
  (await page.evaluate('document.body.firstElementChild.innerHTML')).replace(
    /<!--.*?-->|<script.*?<\/script>| data-(saving|writing|speaking)="\w+"/gs,
    ''
  );

/** The styles that are inside the app's page, and those that it has linked. */
export async function stylesIn(page) {
  const [inside, links] = await page.evaluate(() => [
    [...document.querySelectorAll('style')].map(({ textContent }) => textContent).join(''),
    [...document.querySelectorAll('link[rel="stylesheet"]:not([disabled])')].map(({ href }) => href)
  ]);
  const linked = links.map((href) => readFileSync(`build${new URL(href).pathname}`, 'utf8'));
  return { inside, linked: linked.join('') };
}

let rules;

async function serveRules(site) {
  rules ??= await build({
    configFile: false,
    logLevel: 'warn',
    build: {
      write: false,
      rolldownOptions: { input: 'tests/bench/floor/rules.ts', preserveEntrySignatures: 'strict' }
    }
  });
  site.serve('/floor/rules.js', rules.output[0].code);
}

export async function serveLaunch(site, home, table) {
  await serveRules(site);
  site.serve('/floor/', pageOf(home.styles, home.markup + script('launch')));
  site.serve('/floor/table.json', JSON.stringify(table));
  site.serve('/floor/worker.js', WORKER);
}

export async function serveTaps(site, styles) {
  await serveRules(site);
  const button =
    '<button id="next" style="position:fixed;inset:0 auto auto 0;z-index:9;width:9px;height:9px"></button>';
  site.serve('/floor/taps', pageOf(styles, `<div></div>${button}${script('taps')}`));
}
