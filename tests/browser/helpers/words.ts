import { readCatalogue } from '../../../scripts/vite/messages';
import { format } from '../../../src/lib/messages/format';

/** The app's own words in a language, for finding what is on screen. */
export function wordsIn(language) {
  const catalogue = readCatalogue(language);
  return (key, values = {}) => {
    if (!(key in catalogue)) throw new Error(`There is no message ${key} in ${language}`);
    return format(catalogue[key], values, language);
  };
}
