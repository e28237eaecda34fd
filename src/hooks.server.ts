import type { Handle } from '@sveltejs/kit';
import { whole } from 'virtual:messages';

/** Runs at build time. A browser that is too old may run none of our code, so it is told in every language. */
export const handle: Handle = async ({ event, resolve }) => {
  const catalogues = await Promise.all(Object.values(whole).map((load) => load()));
  const notice = catalogues.map((words) => words.default['browser.tooOld']).join('\\a ');
  return resolve(event, { transformPageChunk: ({ html }) => html.replace('%too-old%', notice) });
};
