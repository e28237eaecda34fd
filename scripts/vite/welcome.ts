import { build, type Plugin } from 'vite';
import { LANGUAGES } from '../../src/lib/messages/languages.ts';
import { firstScreen } from './messages.ts';

const ID = 'virtual:welcome';

/** `virtual:welcome` is src/welcome.ts as the text of one script, with the first screen's words in every language. */
export const welcome = (): Plugin => ({
  name: 'welcome',
  resolveId: (id) => (id === ID ? `\0${ID}` : null),
  async load(id) {
    if (id !== `\0${ID}`) return null;
    const words = Object.keys(LANGUAGES).map((language) => [language, firstScreen(language)]);
    const built = await build({
      configFile: false,
      logLevel: 'warn',
      define: { FIRST_WORDS: JSON.stringify(Object.fromEntries(words)) },
      build: {
        write: false,
        target: this.environment.config.build.target,
        lib: { entry: 'src/welcome.ts', formats: ['iife'], name: 'unused' }
      }
    });
    const [first] = [built].flat();
    const script = first && 'output' in first ? first.output[0].code : this.error('No script');
    return `export default ${JSON.stringify(script)}`;
  }
});
