import type { ClientInit } from '@sveltejs/kit';

export const init: ClientInit = async () => {
  // The manifest and icons are linked relatively, which would go stale at the first navigation.
  for (const link of document.querySelectorAll<HTMLLinkElement>('link[data-pinned]'))
    link.setAttribute('href', link.href);

  // A browser with these two has everything else that has a fallback.
  if (!('canParse' in URL) || !CSS.supports('selector(:has(a))'))
    (await import('$lib/platform/fallbacks')).addFallbacks();
};
