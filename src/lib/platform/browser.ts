/** An iPad calls itself a Mac, but no Mac has a touch screen. */
export const isIos = (): boolean =>
  /iPad|iPhone|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;

/** Chrome on iOS is WebKit, and calls itself CriOS. */
export const isChromium = (): boolean => navigator.userAgent.includes('Chrome/');

/** An installed iOS app can report `display-mode: fullscreen` (WebKit bug 264218). */
export const isInstalled = (): boolean =>
  ('standalone' in navigator && navigator.standalone === true) ||
  matchMedia('(display-mode: standalone)').matches;

/**
 * Whether a second window can be dragged to another display. On a tablet it is refused, or opens over
 * the game. A large Android tablet may call itself a computer, but is still worked by touch.
 */
export const hasMovableWindows = (): boolean =>
  !isIos() && !navigator.userAgent.includes('Android') && !matchMedia('(pointer: coarse)').matches;
