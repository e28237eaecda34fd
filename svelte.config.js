import adapter from '@sveltejs/adapter-static';

/** @type {import('@sveltejs/kit').Config} */
export default {
  kit: {
    // No base path and no fallback: relative links let one build serve `/` and any sub-path.
    adapter: adapter(),
    serviceWorker: {
      register: false,
      // Voice clips are fetched for one language only, and the manifest's pictures never offline.
      // Many hosts hide dotfiles, and one missing file would fail the whole install.
      files: (file) => !/^(voice\/|screenshots\/|\.)/.test(file)
    },
    csp: {
      mode: 'hash',
      directives: {
        'default-src': ['self'],
        'script-src': ['self'],
        'style-src': ['self', 'unsafe-inline'],
        'img-src': ['self', 'data:', 'blob:'],
        'object-src': ['none'],
        'base-uri': ['self'],
        'form-action': ['self']
      }
    }
  }
};
