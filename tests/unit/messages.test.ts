import { readdirSync, readFileSync, statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { catalogueProblems, readCatalogue } from '../../scripts/vite/messages';
import { clipFile, clipTexts } from '../../src/lib/messages/clips';
import { format } from '../../src/lib/messages/format';
import { bestLanguage, LANGUAGES } from '../../src/lib/messages/languages';
import { RULE_SETS } from '../../src/lib/rules';

test.each(Object.keys(LANGUAGES))(
  'every spoken line in %s has a clip, and none is stale (else: npm run voice)',
  (language) => {
    const script = Object.entries(readCatalogue(language)).filter(([key]) =>
      /^(say|role)\./.test(key)
    );
    const texts = clipTexts(Object.fromEntries(script));
    const files = readdirSync(`static/voice/${language}`);
    expect(files.toSorted()).toEqual([...texts].map(([key, text]) => clipFile(key, text)).sort());
    expect(
      files.filter((file) => statSync(`static/voice/${language}/${file}`).size < 1000)
    ).toEqual([]);
    for (const { maxPlayers } of Object.values(RULE_SETS))
      expect(texts.has(`seat.${maxPlayers}`)).toBe(true);
  }
);

test('a reworded line needs a new clip', () => {
  expect(clipFile('say.dusk', 'Night falls.')).not.toBe(clipFile('say.dusk', 'Night falls!'));
});

test('the build is told of a message that is missing, stray, or has lost a gap or a plural form', () => {
  const english = {
    gone: 'Hello',
    gap: 'Seat {seat}',
    votes: { one: '{count} vote', other: '{count} votes' }
  };
  const russian = {
    gap: 'Место',
    votes: { one: '{count} голос', other: '{count} голоса' },
    stray: 'Лишнее'
  };
  expect(catalogueProblems(english, russian, 'ru')).toEqual([
    'ru: gone is missing',
    'ru: gap differs from the English in its {gaps}, paragraphs or † marks',
    'ru: votes lacks the plural forms few, many',
    'ru: stray is not in English'
  ]);
});

test('no message is left that the source cannot ask for', () => {
  const files = readdirSync('src', { recursive: true }).filter((file) =>
    /\.(ts|svelte)$/.test(file)
  );
  const source = files.map((file) => readFileSync(`src/${file}`, 'utf8')).join('\n');
  const patterns = [...source.matchAll(/`([a-z][\w.]*\$\{[^`]*)`/g)].map(
    ([, key]) => new RegExp(`^${key.replace(/\$\{.*?\}|[^\w.]/g, '.+')}$`)
  );
  const unused = Object.keys(readCatalogue('en')).filter(
    (key) => !source.includes(`'${key}'`) && !patterns.some((pattern) => pattern.test(key))
  );
  expect(unused).toEqual([]);
});

test('a name stays as it was typed, even if it looks like a gap', () => {
  expect(format('{name}: {seat}', { name: '{seat} $& __proto__', seat: 3 }, 'en')).toBe(
    '{seat} $& __proto__: 3'
  );
});

test.each([
  [['az-Latn-AZ', 'ru'], 'az'],
  [['de', 'MK', 'en'], 'mk'],
  [['tr'], 'en'],
  [['constructor'], 'en']
])('a device that speaks %j gets %s', (tags, language) =>
  expect(bestLanguage(tags)).toBe(language)
);
