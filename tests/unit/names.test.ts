import { expect, test } from 'vitest';
import { nameProblems, parseNames } from '../../src/lib/record/names';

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

test.each([
  'Ann\nBo Lee\nСветлана',
  '\ufeffAnn\r\n\r\nBo Lee\r\n \r\nСветлана\r\n',
  'Ann, Bo Lee,Светлана,',
  'Ann; Bo Lee; Светлана',
  'Ann\tBo Lee\tСветлана',
  '1. Ann\n2) Bo Lee\n10 - Светлана',
  '1.Ann\n(2) Bo Lee\n#3: Светлана\n4.',
  '1\tAnn\n2\tBo Lee\n3\tСветлана',
  '1 Ann\n2 Bo Lee\n3 Светлана',
  '• Ann\n- Bo Lee\n* Светлана',
  '"Ann","Bo Lee","Светлана"',
  '1. \u2060Ann\n2. \u2060Bo Lee\n\u200e3. Светлана'
])('the pasted list %j holds three names', (text) => {
  expect(parseNames(text)).toEqual(['Ann', 'Bo Lee', 'Светлана']);
});

test('what only looks like numbering stays in a name', () => {
  expect(parseNames('50 Cent\nAnne-Marie\nR2-D2\nPlayer 7')).toEqual([
    '50 Cent',
    'Anne-Marie',
    'R2-D2',
    'Player 7'
  ]);
});
