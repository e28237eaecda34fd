// Runs at build time only, on each prerendered page.
import { createHash } from 'node:crypto';
import type { Handle } from '@sveltejs/kit';
import { whole } from 'virtual:messages';
import welcome from 'virtual:welcome';

/**
 * A browser that is too old may run none of our code, so app.html tells it by CSS, in every language.
 * Of the two features that it tests, Safari gained one in 15.4, and Chrome the other in 100.
 */
async function withNotice(html: string): Promise<string> {
  const catalogues = await Promise.all(Object.values(whole).map((load) => load()));
  const notices = catalogues.map((words) => words.default['browser.tooOld']);
  return html.replace('%too-old%', notices.join('\\a '));
}

/** An empty shell paints nothing until its scripts run, so a copy of the styles in it only swells the offline cache. */
const withLinkedStyles = (html: string): string =>
  html.replace(/<style>.*?<\/style>/s, '').replaceAll(' disabled media="(max-width: 0)"', '');

/** It comes after the page's policy, which lets in this one script by its hash. */
function withWelcome(html: string): string {
  const hash = createHash('sha256').update(welcome).digest('base64');
  return html
    .replace("script-src 'self'", `$& 'sha256-${hash}'`)
    .replace('</head>', () => `<script>${welcome}</script></head>`);
}

export const handle: Handle = ({ event, resolve }) =>
  resolve(event, {
    transformPageChunk: ({ html }) =>
      withNotice(event.route.id === '/' ? withWelcome(html) : withLinkedStyles(html))
  });
