import { readdirSync, readFileSync } from 'node:fs';
import { format } from '../../../src/lib/messages/format';

/** The app's own words in a language, for finding what is on screen. */
export function wordsIn(language) {
  const folder = `src/lib/messages/${language}`;
  const files = readdirSync(folder).filter((file) => file.endsWith('.json'));
  const catalogue = Object.assign(
    {},
    ...files.map((file) => JSON.parse(readFileSync(`${folder}/${file}`, 'utf8')))
  );
  return (key, values = {}) => {
    if (!(key in catalogue)) throw new Error(`There is no message ${key} in ${language}`);
    return format(catalogue[key], values, language);
  };
}
