import type { Catalogue } from '../messages/keys';
import type { Language } from '../messages/languages';
import type { Summary } from '../record/summary';

/** The state in which src/welcome.ts has left the first screen, so that the app can go on from it. */
export interface Welcome {
  readonly language: Language;
  readonly words: Catalogue;
  game?: Summary;
  /** Resume has been tapped. */
  tapped: boolean;
  /** The app has taken over the page. */
  isOver: boolean;
}

declare global {
  interface Window {
    welcome?: Welcome;
  }
}

/** Returns the first screen's state once, and only on a page that began as the first screen. */
export function takeWelcome(): Welcome | undefined {
  const welcome = globalThis.window?.welcome;
  if (!welcome || welcome.isOver) return undefined;
  welcome.isOver = true;
  return welcome;
}
