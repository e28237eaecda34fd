import adapter from '@sveltejs/adapter-static';

/** @type {import('@sveltejs/kit').Config} */
export default {
  // Otherwise each component's HTML is parsed when it is first shown, which slows the tap that opens a scene.
  compilerOptions: { fragments: 'tree' },
  kit: {
    // No base path and no fallback: relative links let one build serve `/` and any sub-path.
    adapter: adapter(),
    // Styles inside the page save the first paint a round trip.
    inlineStyleThreshold: 8000,
    serviceWorker: {
      register: false,
      // The large pictures are fetched only to install.
      // Many hosts hide dotfiles, and one missing file would fail the whole install.
      files: (file) => !/^(screenshots\/|\.)|-512\.png$/.test(file)
    },
    csp: {
      mode: 'hash',
      directives: {
        'default-src': ['self'],
        'script-src': ['self'],
        'style-src': ['self', 'unsafe-inline'],
        'img-src': ['self', 'data:', 'blob:'],
        'media-src': ['data:', 'blob:'],
        'object-src': ['none'],
        'base-uri': ['self'],
        'form-action': ['self']
      }
    }
  }
};
