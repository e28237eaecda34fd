import type { ClientInit } from '@sveltejs/kit';

export const init: ClientInit = async () => {
  // The manifest and icons are linked relatively, which would go stale at the first navigation.
  for (const link of document.querySelectorAll<HTMLLinkElement>('link[data-pinned]'))
    link.setAttribute('href', link.href);

  // Of all that has a fallback, browsers gained this last.
  if (!('canParse' in URL)) (await import('$lib/platform/fallbacks')).addFallbacks();
};
