import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Plugin } from 'vite';
import type { Message } from '../../src/lib/messages/format.ts';
import { isSpoken, phraseOf } from '../../src/lib/messages/keys.ts';
import { LANGUAGES } from '../../src/lib/messages/languages.ts';

type Messages = Readonly<Record<string, Message>>;

const SHARED = 'src/lib/messages';
const GAMES = 'src/lib/games';

/** A language's message files, each with the prefix for its keys. */
function filesOf(language: string): { path: string; prefix: string }[] {
  const areas = existsSync(`${SHARED}/${language}`) ? readdirSync(`${SHARED}/${language}`) : [];
  return [
    ...areas.map((area) => ({ path: `${SHARED}/${language}/${area}`, prefix: '' })),
    ...readdirSync(GAMES).flatMap((game) =>
      ['words', 'words/advice'].map((folder) => ({
        path: `${GAMES}/${game}/${folder}/${language}.json`,
        prefix: `${game}:`
      }))
    )
  ].filter(({ path }) => path.endsWith('.json') && existsSync(path));
}

const read = (path: string): Messages => JSON.parse(readFileSync(path, 'utf8'));

/** The shared words and every game's. */
export const readCatalogue = (language: string): Messages =>
  Object.fromEntries(
    filesOf(language).flatMap(({ path, prefix }) =>
      Object.entries(read(path)).map(([key, text]) => [prefix + key, text])
    )
  );

/** A language's messages as the app gets them: in the order of the English keys, which all languages share. */
export function shippedCatalogue(language: string): Messages {
  const catalogue = readCatalogue(language);
  return Object.fromEntries(
    Object.keys(readCatalogue('en')).map((key) => [key, catalogue[key] ?? ''])
  );
}

export const firstScreen = (language: string): Messages => ({
  ...read(`${SHARED}/${language}/home.json`),
  ...Object.fromEntries(
    Object.entries(readCatalogue(language)).filter(([key]) => key.endsWith(':name'))
  )
});

/** A phrase has one clip and one recording, so games that share its key must share its words. */
export function clashingPhrases(catalogue: Messages, language: string): string[] {
  const spoken = Object.keys(catalogue).filter(isSpoken);
  return spoken.flatMap((key) => {
    const first = spoken.find((other) => phraseOf(other) === phraseOf(key)) ?? key;
    return catalogue[first] === catalogue[key]
      ? []
      : [`${language}: ${key} is spoken, and differs from ${first}`];
  });
}

/** What a translation must keep: its placeholders, its paragraphs and its † marks. */
const skeleton = (text: string): string => (text.match(/\{\w+\}|\n|†/g) ?? []).sort().join('');

function problemWith(
  source: Message,
  translation: Message | undefined,
  language: string
): string | null {
  if (!translation) return 'is missing';
  const model = typeof source === 'string' ? source : (source.other ?? '');
  const forms = typeof translation === 'string' ? [translation] : Object.values(translation);
  if (forms.some((form) => skeleton(form) !== skeleton(model)))
    return 'differs from the English in its {gaps}, paragraphs or † marks';
  if (typeof source === 'string') return null;
  const { pluralCategories } = new Intl.PluralRules(language).resolvedOptions();
  const lacking = pluralCategories.filter(
    (form) => typeof translation === 'string' || !translation[form]
  );
  return lacking.length > 0 ? `lacks the plural forms ${lacking.join(', ')}` : null;
}

export function catalogueProblems(
  english: Messages,
  catalogue: Messages,
  language: string
): string[] {
  return Object.keys({ ...english, ...catalogue }).flatMap((key) => {
    const source = english[key];
    const problem = source ? problemWith(source, catalogue[key], language) : 'is not in English';
    return problem ? [`${language}: ${key} ${problem}`] : [];
  });
}

const MODULE = 'virtual:messages';

/** A browser reads JSON faster than it does the same data as code. */
const asCode = (data: unknown): string => `JSON.parse(${JSON.stringify(JSON.stringify(data))})`;

/**
 * `virtual:messages` exports a loader for each language. `/<language>` is a whole catalogue, and
 * `/<language>/first` is the first screen's part. The keys are a fifth of a catalogue's bytes, so they
 * are shipped once for all languages, as `/en/keys`.
 */
function moduleOf([language, part]: string[]): string {
  if (language && part === 'first') return `export default ${asCode(firstScreen(language))};`;
  if (language && part === 'keys')
    return `export default ${asCode(Object.keys(shippedCatalogue(language)))};`;
  if (language)
    return `import keys from '${MODULE}/en/keys';
      const texts = ${asCode(Object.values(shippedCatalogue(language)))};
      export default Object.fromEntries(keys.map((key, index) => [key, texts[index]]));`;
  const loaders = Object.keys(LANGUAGES).map(
    (code) => `${code}: () => import('${MODULE}/${code}')`
  );
  return `export const whole = {${loaders.join()}};`;
}

/** Gathers each language into one chunk, and fails the build unless every language has every message. */
export function messages(): Plugin {
  return {
    name: 'messages',
    resolveId: (id) => (id.startsWith(MODULE) ? `\0${id}` : null),
    load(id) {
      if (!id.startsWith(`\0${MODULE}`)) return null;
      const parts = id.split('/').slice(1);
      for (const { path } of filesOf(parts[0] ?? 'en')) this.addWatchFile(resolve(path));
      return moduleOf(parts);
    },
    buildStart() {
      if (this.environment.mode !== 'build') return;
      const english = readCatalogue('en');
      const problems = Object.keys(LANGUAGES).flatMap((language) => {
        const catalogue = readCatalogue(language);
        return [
          ...catalogueProblems(english, catalogue, language),
          ...clashingPhrases(catalogue, language)
        ];
      });
      if (problems.length > 0) this.error(`The catalogues do not match:\n${problems.join('\n')}`);
    }
  };
}
