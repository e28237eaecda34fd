import { isInstalled, isIos } from './browser';

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

/** How this browser installs an app: by a prompt that we can open, or by steps in Safari's share menu. */
class Install {
  way: 'prompt' | 'apple' | 'menu' | 'installed' = $state('installed');
  #prompt: InstallPrompt | undefined;

  watch(): void {
    if (isInstalled()) return;
    this.way = isIos() ? 'apple' : 'menu';
    addEventListener('beforeinstallprompt', (event) => {
      event.preventDefault();
      this.#prompt = event as InstallPrompt;
      this.way = 'prompt';
    });
    addEventListener('appinstalled', () => (this.way = 'installed'));
  }

  prompt(): void {
    void this.#prompt?.prompt();
    this.way = 'menu';
  }
}

export const install = new Install();
