import type { Catalogue } from '../messages/keys';
import type { Language } from '../messages/languages';
import type { Summary } from '../record/summary';

/** What src/welcome.ts has done to the first screen, for the app to go on from. */
export interface Welcome {
  readonly language: Language;
  readonly words: Catalogue;
  game?: Summary;
  /** Resume has been tapped. */
  tapped: boolean;
  /** The app has the page now. */
  isOver: boolean;
}

declare global {
  interface Window {
    welcome?: Welcome;
  }
}

/** Gives it once, and only on a page that began as the first screen. */
export function takeWelcome(): Welcome | undefined {
  const welcome = globalThis.window?.welcome;
  if (!welcome || welcome.isOver) return undefined;
  welcome.isOver = true;
  return welcome;
}
