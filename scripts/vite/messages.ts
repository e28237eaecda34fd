import { existsSync, readdirSync, readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import type { Message } from '../../src/lib/messages/format.ts';
import { LANGUAGES } from '../../src/lib/messages/languages.ts';

type Messages = Readonly<Record<string, Message>>;

const FOLDER = 'src/lib/messages';

export function readCatalogue(language: string): Messages {
  const folder = `${FOLDER}/${language}`;
  const files = existsSync(folder)
    ? readdirSync(folder).filter((file) => file.endsWith('.json'))
    : [];
  return Object.assign(
    {},
    ...files.map((file) => JSON.parse(readFileSync(`${folder}/${file}`, 'utf8')))
  );
}

/** What a translation must keep: its gaps, its paragraphs and its marks of our own decisions. */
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

/** Fails the build unless every language has every message. */
export function messages(): Plugin {
  return {
    name: 'messages',
    apply: 'build',
    buildStart() {
      const english = readCatalogue('en');
      const problems = Object.keys(LANGUAGES).flatMap((language) =>
        catalogueProblems(english, readCatalogue(language), language)
      );
      if (problems.length > 0)
        this.error(`The catalogues in ${FOLDER} do not match:\n${problems.join('\n')}`);
    }
  };
}
