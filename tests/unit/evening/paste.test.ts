import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isNamed } from '../../../src/lib/record/names';
import { isList, namesApart, readPasted } from '../../../src/lib/setup/paste';
import chats from '../../lists/chats-and-sheets.json';
import moreLists from '../../lists/names-2.json';
import lists from '../../lists/names.json';

const namesOf = ({ entries }) => namesApart(entries.filter(({ kept }) => kept));
const parseNames = (text) => namesOf(readPasted(text)[0]);
const leftOut = (text) =>
  readPasted(text)[0].entries.flatMap(({ name, kept }) => (kept ? [] : name));

test.each([...lists, ...moreLists, ...chats])('$title', ({ text, names }) => {
  for (const saved of [
    text,
    `\ufeff${text.replaceAll('\n', ' \r\n\r\n')}\r\n`,
    text.normalize('NFD')
  ])
    expect(parseNames(saved)).toEqual(names);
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

test.each([
  'Ana, Boris, Vesna və Goran',
  'Ana, Boris, Vesna, and Goran!',
  'Ana, Boris, Vesna & Goran',
  'Ana + Boris + Vesna + Goran',
  'Ana Boris Vesna и Goran',
  'Ana | Boris | Vesna | Goran',
  'Ana • Boris • Vesna • Goran',
  'Ana, Boris,\nVesna and Goran',
  'Players: Ana, Boris, Vesna, Goran',
  'Кто играет? Ana, Boris, Vesna, Goran',
  'Oyunçular:\nAna Boris Vesna Goran',
  'Мафија вечерва во 20:00\nAna\nBoris\nVesna\nGoran',
  'Мафия в пятницу, 19:30\nAna\nBoris\nVesna\nGoran\nИтого 4',
  'Bu axşam mafiya\nAna\nBoris\nVesna\nGoran',
  '25.12.2026\nAna\nBoris\nVesna\nGoran',
  'Name\nAna\nBoris\nVesna\nGoran',
  '🎭 *Mafia night* 🎭\n📍 Old Town\n1. Ana\n2. Boris\n3. Vesna\n4. Goran\nBring some snacks',
  'At mine: 1) Ana, 2) Boris, 3) Vesna, 4) Goran',
  '1.Ana 2.Boris 3.Vesna 4.Goran',
  '1 Ana 2 Boris 3 Vesna 4 Goran',
  'Ana\n2. Boris\n3. Vesna\n4. Goran',
  '1. Ana\n2. Boris\n3. Vesna\nGoran',
  '① Ana\n② Boris\n🔟 Vesna\n1️⃣1️⃣ Goran',
  '👉 Ana\n🔹Boris\n➡️ Vesna\n+ Goran',
  '✅ Ana ✅ Boris ✅ Vesna ✅ Goran',
  '1. Ana ✅\n2. @Boris\n3. *Vesna*\n4. Goran +1',
  '1. Ana - late\n2. Boris, with cake\n3. Vesna [paid]\n4. Goran 20:30',
  'Ana (late, 20:30)\nBoris\nVesna +389 70 000 003\nGoran',
  '✅ Ana\n✅ Boris\n❌ Maya\n✅ Vesna\n✅ Goran',
  '1. Ana\n2. Boris\n3. ~Maya~\n4. Vesna\n5. Goran',
  '1. Ana\n2. Boris\n3. Vesna\n4. Goran\nРезерв:\n1. Maya\n2. Tom',
  '12/25/26, 7:02\u202fPM - Maya: Ana, Boris, Vesna, Goran',
  '[19:02, 25.12.2026] Maya: 1. Ana\n2. Boris\n3. Vesna\n4. Goran',
  'Maya, [25.12.2026 19:02]\nAna\nBoris\nVesna\nGoran',
  '[19:02] Ana: +\n[19:03] Boris: me too\n[19:04] Vesna: я\n[19:05] Goran: +1',
  '№;Имя;Телефон\n1;Ana;070\n2;Boris;071\n3;Vesna;072\n4;Goran;073\n5;;',
  'Friday\nPaid,Name\nyes,Ana\nno,Boris\nyes,Vesna\nyes,Goran',
  'Ana\ta@example.org\nBoris\tb@example.org\nVesna\t\nGoran\tg@example.org',
  '| Name | Paid |\n|---|---|\n| Ana | yes |\n| Boris | no |\n| Vesna | no |\n| Goran | no |'
])('%j holds four players', (text) => {
  expect(parseNames(text)).toEqual(['Ana', 'Boris', 'Vesna', 'Goran']);
});

test.each([
  ['Anna Maria Lopez', ['Anna Maria Lopez']],
  ['Maria de la Cruz', ['Maria de la Cruz']],
  ['Anna Maria, Bo Lee, Cy', ['Anna Maria', 'Bo Lee', 'Cy']],
  ['1. 50 Cent\n2. Alex K.\n3. 🦊\n4. Mafia Mike', ['50 Cent', 'Alex K.', '🦊', 'Mafia Mike']],
  ['Alex (tall)\nAlex (short)\nBo (late)', ['Alex (tall)', 'Alex (short)', 'Bo']],
  ['1. Alex\n2. Alex\n3. Bo', ['Alex', 'Alex 2', 'Bo']],
  ['Alex\nalex\nAlex 2\nAlex', ['Alex', 'alex 3', 'Alex 2', 'Alex 4']],
  ['Ad\tSoyad\nAysel\tQuliyeva\nİlkin\tƏliyev', ['Aysel Quliyeva', 'İlkin Əliyev']]
])('%j is read as %j', (text, names) => expect(parseNames(text)).toEqual(names));

test('what is dropped is still there to restore, and empty places are not', () => {
  const text = 'Mafia Friday\n1. Ana\n2. ~Boris~\n3. Vesna\n4.\nMaybe:\nTom';
  expect(leftOut(text)).toEqual(['Mafia Friday', 'Boris', 'Maybe:', 'Tom']);
});

test('no text gives a blank name', () => {
  const piece = fc.constantFrom(
    ...'Ana,1.,2, ,\n,\t,;,",(,),:,@,*,~,✅,\u2800,\ud800,Name'.split(',')
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 30, size: 'max' }), (pieces) => {
      const entries = readPasted(pieces.join('')).flatMap(({ entries }) => entries);
      expect(entries.filter(({ name }) => !isNamed(name))).toEqual([]);
    }),
    { seed: 11, numRuns: 2000 }
  );
});

test('a sheet says which column was taken, and offers the others', () => {
  const readings = readPasted('No\tName\tNickname\n1\tAysel\tFox\n2\tBoris\t\n3\tHana\tOwl');
  expect(readings.map((reading) => [reading.columns, namesOf(reading)])).toEqual([
    [['Name'], ['Aysel', 'Boris', 'Hana']],
    [['Nickname'], ['Fox', 'Owl']],
    [[], ['Aysel', 'Fox', 'Boris', 'Hana', 'Owl']]
  ]);
  expect(readings[1].entries).toContainEqual({ name: '2 · Boris', kept: false });
});

test('two names to a line can be read as one player or as two', () => {
  const readings = readPasted('Ana, Boris\nVesna, Goran\nMaya, Tom\nHana, Luca');
  expect([namesOf(readings[0]).length, namesOf(readings.at(-1)).length]).toEqual([4, 8]);
});

test('every line of a plain list is shown, whatever stands round it', () => {
  const nicknames = ['Ana', 'Əli bəy', 'Дядя вася', '007', '7-Up', '🦊 Fox', 'AC/DC', 'Lady Mafia'];
  const talk = ['Mafia Friday 20:00', '📍 Cafe Central', 'See you there!', '💰 10 AZN'];
  fc.assert(
    fc.property(fc.shuffledSubarray([...nicknames, ...talk], { minLength: 1 }), (lines) => {
      expect(readPasted(lines.join('\n'))[0].entries).toEqual(
        lines.map((name) => ({ name, kept: nicknames.includes(name) }))
      );
    }),
    { seed: 11, numRuns: 300 }
  );
});

test.each(['AC/DC', 'Maria de la Cruz', 'Mrs. Smith', 'Friday', 'Anna (Fox)'])(
  '%j, typed alone, is one name',
  (text) => expect(isList(text)).toBe(false)
);
