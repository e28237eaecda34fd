import { readdirSync, statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { catalogueProblems, clashingPhrases, readCatalogue } from '../../scripts/vite/messages';
import { clipFile, clipTexts, scriptOf } from '../../src/lib/messages/clips';
import { format } from '../../src/lib/messages/format';
import { bestLanguage, LANGUAGES } from '../../src/lib/messages/languages';
import { phrasesHeard, unusedMessages } from './unusedMessages';
import { RULE_SETS } from '../../src/lib/machines/game/ruleSets';

test.each(Object.keys(LANGUAGES))(
  'every spoken line in %s has a clip, and none is stale (else: npm run voice)',
  (language) => {
    const texts = clipTexts(scriptOf(readCatalogue(language)));
    const files = readdirSync(`clips/${language}`);
    expect(files.toSorted()).toEqual([...texts].map(([key, text]) => clipFile(key, text)).sort());
    expect(files.filter((file) => statSync(`clips/${language}/${file}`).size < 1000)).toEqual([]);
    for (const { maxPlayers } of RULE_SETS) expect(texts.has(`seat.${maxPlayers}`)).toBe(true);
  }
);

test.each(Object.keys(LANGUAGES))('no message in %s cites a file of the repository', (language) => {
  const cites = /\b(docs|src|tests|scripts|static)\/|\w\.(md|ts|js|svelte)\b|README|\bnpm run\b/;
  const citing = Object.entries(readCatalogue(language)).filter(([, text]) =>
    cites.test(JSON.stringify(text))
  );
  expect(citing).toEqual([]);
});

test.each(Object.keys(LANGUAGES))(
  'no message in %s uses a word that guests stopped at',
  (language) => {
    // The app runs on phones too, so the device is never called a tablet.
    const banned = /tablet|planşet|таблет|планшет|town screen|\bward\b|ribbon/i;
    const using = Object.entries(readCatalogue(language)).filter(([, text]) =>
      banned.test(JSON.stringify(text))
    );
    expect(using).toEqual([]);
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

test('two games may not give one spoken phrase different words', () => {
  const catalogue = {
    'a:role.don': 'Don',
    'b:role.don': 'Boss',
    'a:does.don': 'Kills',
    'b:does.don': 'Seeks'
  };
  expect(clashingPhrases(catalogue, 'en')).toEqual([
    'en: b:role.don is spoken, and differs from a:role.don'
  ]);
});

test('no message is left that the source cannot ask for, and no line that is never said', () => {
  const heard = phrasesHeard();
  const keys = Object.keys(readCatalogue('en'));
  expect(unusedMessages(keys, heard)).toEqual([]);

  const planted = [
    'say.boo',
    'say.boo~2',
    'say.dusk~softly',
    'classic:say.wake.ghost',
    'azerbaijani:say.news.rain',
    'classic:say.meet',
    'attic.door'
  ];
  expect(unusedMessages([...keys, ...planted], heard)).toEqual(planted);
});

test('a name stays as it was typed, even if it looks like a gap', () => {
  expect(format('{name}: {seat}', { name: '{seat} $& __proto__', seat: 3 }, 'en')).toBe(
    '{seat} $& __proto__: 3'
  );
});

test.each([
  [['az-Latn-AZ', 'ru'], 'az'],
  [['tlh', 'MK', 'en'], 'mk'],
  [['tr'], 'en'],
  [['constructor'], 'en']
])('a device that speaks %j gets %s', (tags, language) =>
  expect(bestLanguage(tags)).toBe(language)
);
