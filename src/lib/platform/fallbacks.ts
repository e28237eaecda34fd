// Only a browser that lacks one of these features loads this file. See also scripts/vite/olderCss.ts.
import hasPseudo from 'css-has-pseudo/browser';

function canParse(url: string | URL, base?: string | URL): boolean {
  try {
    return Boolean(new URL(url, base));
  } catch {
    return false;
  }
}

/** `vh` would count the room behind the address bar. */
const measureHeight = (): void =>
  document.documentElement.style.setProperty('--dvh', `${innerHeight / 100}px`);

export function addFallbacks(): void {
  URL.canParse ??= canParse;
  if (!CSS.supports('selector(:has(a))')) hasPseudo(document, { forcePolyfill: true });
  if (!CSS.supports('height', '1dvh')) {
    measureHeight();
    addEventListener('resize', measureHeight);
  }
}
