import type { Plugin, Rolldown } from 'vite';

/** Which pages each bundle serves. A module goes into the first bundle whose pages import it. */
const BUNDLES = {
  'first-screen':
    /src\/routes\/\+(page|layout|error)\.|runtime\/client\/entry\.js|client-optimized\/app\.js/,
  game: /src\/routes\/\(app\)\/(play\/.*\+page|\+layout)\./
};

/** Shared code, and the home page's own. The other pages keep a file each, so that they load only when opened. */
const GATHERED =
  /src[\\/](lib[\\/]|routes[\\/][^(])|node_modules|\.svelte-kit[\\/]generated[\\/]root|^\0/;

function importedBy(
  pages: RegExp,
  id: string,
  graph: Rolldown.ChunkingContext,
  seen = new Set<string>()
): boolean {
  if (pages.test(id.replaceAll('\\', '/'))) return true;
  if (seen.has(id)) return false;
  seen.add(id);
  const importers = graph.getModuleInfo(id)?.importers ?? [];
  return importers.some((importer) => importedBy(pages, importer, graph, seen));
}

/** Gathers what would be dozens of tiny files: on a slow link each costs a round trip, and offline a cache look-up. */
export function chunks(): Plugin {
  const groups = Object.entries(BUNDLES).map(([bundle, pages]) => ({
    test: GATHERED,
    name: (id: string, graph: Rolldown.ChunkingContext) =>
      importedBy(pages, id, graph) ? bundle : null
  }));
  return {
    name: 'chunks',
    outputOptions: (options) =>
      String(options.dir).endsWith('client') ? { ...options, codeSplitting: { groups } } : null
  };
}
