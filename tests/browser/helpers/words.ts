import { readCatalogue } from '../../../scripts/vite/messages';
import { phraseOf } from '../../../src/lib/messages/keys';
import { format } from '../../../src/lib/messages/format';

/** The app's own words in a language, for finding what is on screen. */
export function wordsIn(language) {
  const catalogue = readCatalogue(language);
  return (phrase, values = {}) => {
    // A game's own key may be given without its game.
    const key =
      phrase in catalogue
        ? phrase
        : Object.keys(catalogue).find((each) => phraseOf(each) === phrase);
    if (!key) throw new Error(`There is no message ${phrase} in ${language}`);
    return format(catalogue[key], values, language);
  };
}
