import type { Handle } from '@sveltejs/kit';
import { whole } from 'virtual:messages';

/**
 * Runs at build time. A browser that is too old may run none of our code, so app.html tells it by CSS, in
 * every language. Of the two features that it tests, Safari gained one in 15.4, and Chrome the other in 100.
 */
export const handle: Handle = async ({ event, resolve }) => {
  const catalogues = await Promise.all(Object.values(whole).map((load) => load()));
  const notice = catalogues.map((words) => words.default['browser.tooOld']).join('\\a ');
  return resolve(event, { transformPageChunk: ({ html }) => html.replace('%too-old%', notice) });
};
