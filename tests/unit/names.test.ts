import { expect, test } from 'vitest';
import { readCatalogue } from '../../scripts/vite/messages';
import { format } from '../../src/lib/messages/format';
import { LANGUAGES } from '../../src/lib/messages/languages';
import {
  charactersOf,
  nameProblems,
  seatNumberIn,
  shownName,
  tidyName,
  typedNameProblems
} from '../../src/lib/record/names';
import { readRecord } from '../../src/lib/record/record';
import oddNames from '../faults/odd-names.json';

test.each([
  ['Aysel', ' aysel '],
  ['İlkin', 'ilkin'],
  ['IŞIQ', 'ışıq'],
  ['İlkin', 'I\u0307lkin'],
  ['Zoë', 'Zoe\u0308'],
  ['Ѓорѓи', 'ЃОРЃИ'],
  ['Straße', 'STRASSE'],
  ['Οδυσσεύς', 'ΟΔΥΣΣΕΎΣ'],
  ['Ann Lee', 'Ann\u00a0 Lee'],
  ['Ann', 'A\u200bnn'],
  ['Ann', 'Ａｎｎ']
])('%j and %j are the same name', (one, other) => {
  expect(nameProblems([one, other])).toEqual([null, { kind: 'repeated', seat: 1 }]);
});

test.each([
  ['Rəşad', 'Rasad'],
  ['Ана', 'Ana'],
  ['Май', 'Маи'],
  ['__proto__', 'constructor']
])('%j and %j are different names', (one, other) => {
  expect(nameProblems([one, other])).toEqual([null, null]);
});

test('a name of nothing but white space is blank', () => {
  expect(nameProblems(['', ' \t', '\u200b\u00a0'])).toEqual(Array(3).fill({ kind: 'blank' }));
});

test('a name may have 40 characters, however many bytes they take', () => {
  expect(nameProblems(['𠮷'.repeat(40), 'a'.repeat(41)])).toEqual([null, { kind: 'long' }]);
});

const FAMILY = '👨‍👩‍👧‍👦';

test('characters are counted as a reader counts them', () => {
  const text = `${FAMILY}🇲🇰🇦🇿👍🏽1️⃣❤️‍🔥Z\u0351\u036bЃ🏴󠁧󠁢󠁳󠁣󠁴󠁿ə`;
  expect(charactersOf(text)).toEqual([...new Intl.Segmenter().segment(text)].map((s) => s.segment));
  expect(typedNameProblems([FAMILY.repeat(40), FAMILY.repeat(41)])).toEqual([
    null,
    { kind: 'long' }
  ]);
  expect(typedNameProblems([`Z${'\u0351'.repeat(5000)}`])).toEqual([{ kind: 'long' }]);
});

test('a blank that passes for a letter is no name, and makes no name different', () => {
  expect(typedNameProblems(['\u2800', '\u3164\u2800', 'Ann', 'Ann\u2800'])).toEqual([
    { kind: 'blank' },
    { kind: 'blank' },
    null,
    { kind: 'repeated', seat: 3 }
  ]);
});

test('a name keeps no direction mark, and no half of a character', () => {
  expect(tidyName('\u202eevil\u2066\ud800')).toBe('evil');
});

test('games that were stored with such names still open', () => {
  expect(oddNames.map((game) => readRecord(game).fault)).toEqual(oddNames.map(() => undefined));
});

test('a name of any length is shown within the limit', () => {
  expect(shownName('x'.repeat(10_000))).toBe(`${'x'.repeat(39)}…`);
  expect(shownName(FAMILY.repeat(100))).toBe(`${FAMILY.repeat(39)}…`);
  expect(shownName('x'.repeat(40))).toBe('x'.repeat(40));
});

test.each(Object.keys(LANGUAGES))('a seat that was numbered in %s is known for one', (language) => {
  expect(seatNumberIn(format(readCatalogue(language)['say.seat'], { seat: 12 }, language))).toBe(
    12
  );
});
