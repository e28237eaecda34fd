/** An iPad calls itself a Mac, but no Mac has a touch screen. */
export const isIos = (): boolean =>
  /iPad|iPhone|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;

/** Chrome on iOS is WebKit, and calls itself CriOS. */
export const isChromium = (): boolean => navigator.userAgent.includes('Chrome/');

/** An installed iOS app can report `display-mode: fullscreen` (WebKit bug 264218). */
export const isInstalled = (): boolean =>
  ('standalone' in navigator && navigator.standalone === true) ||
  matchMedia('(display-mode: standalone)').matches;
