import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { rulesOf } from '../../../src/lib/machines/game/ruleSets';
import { FORMAT, fromDigits, toDigits } from '../../../src/lib/phones/code/envelope';
import { vocabularyOf } from '../../../src/lib/phones/code/vocabulary';
import { codeWriter } from '../../../src/lib/phones/code/write';
import { CODE_LIFETIME, newKey } from '../../../src/lib/phones/keys';
import { liveMemory } from '../../../src/phone/memory';
import { openCode } from '../../../src/phone/open';
import {
  cardLook,
  codeIn,
  dealTo,
  EVENING,
  HOUR,
  linkAddress,
  MESSAGE_KEYS,
  phoneTable,
  tableAddress,
  TestPhone
} from '../../helpers/phoneCodes';

const FROZEN = JSON.parse(readFileSync(new URL('frozenCode.json', import.meta.url), 'utf8'));

/** The first seat's phone, linked as the Doctor. Each code is made a second after the one before. */
async function linkedPhone(fields = {}) {
  const [table, key, phone] = [phoneTable(fields), newKey(), new TestPhone()];
  const link = await linkAddress(table, key, cardLook(table, 1, 'doctor'));
  expect(await phone.scan(link)).toBeNull();
  let { now } = table;
  const next = (changes) => ({ ...table, now: (now += 1000), ...changes });
  const deal = (changes, keys = [key], cards = ['mafia']) => {
    const later = next(changes);
    return tableAddress(later, dealTo(later, keys, cards));
  };
  const tell = (look, changes) =>
    tableAddress(next(changes), dealTo(table, []).with(0, { key, look }));
  const whisper = (changes) => tell({ kind: 'news', seat: 1, secret: null }, changes);
  return { table, key, phone, link, deal, tell, whisper };
}

test('a phone keeps its card and the whispers since, until the next card', async () => {
  const { phone, deal, whisper } = await linkedPhone();
  const news = await whisper();
  await phone.scan(news);
  await phone.scan(news);
  expect(await phone.shows()).toEqual(['doctor', 'news']);
  await phone.scan(await deal({ gameId: 'second' }));
  expect(await phone.shows()).toEqual(['mafia']);
});

test("a phone that missed a deal drops the last game's card at the next code", async () => {
  const { phone, whisper, tell } = await linkedPhone();
  expect(await phone.scan(await tell(null))).toBe('nothingForYou');
  expect(await phone.shows()).toEqual(['doctor']);
  await phone.scan(await whisper({ gameId: 'second' }));
  expect(await phone.shows()).toEqual(['news']);
});

test("a phone that is not linked, or is another table's, reads nothing and keeps what it had", async () => {
  const [ours, theirs] = [await linkedPhone(), await linkedPhone()];
  expect(await new TestPhone().scan(await ours.deal())).toBe('notLinked');
  expect(await theirs.phone.scan(await ours.deal())).toBe('otherTable');
  expect(await theirs.phone.shows()).toEqual(['doctor']);
});

test.each([
  ['short', (name) => name],
  ['shortened', (name) => `${'王'.repeat(30)} ${name}`]
])('with %s names, a replaced link is told from a player who sits out', async (_, written) => {
  const names = phoneTable().names.map(written);
  const { phone, key, deal } = await linkedPhone({ names });
  expect(await phone.scan(await deal({ names: names.slice(1) }, []))).toBe('notPlaying');
  expect(await phone.shows()).toEqual([]);
  expect(await phone.scan(await deal({}, [null, null, key], [null, null, 'cupid']))).toBeNull();
  expect(await phone.shows()).toEqual(['cupid']);
  expect(await phone.scan(await deal({}, [null, null, newKey()]))).toBe('replaced');
  expect(await phone.shows()).toEqual([]);
});

test("an earlier link, game's code or whisper's code is old", async () => {
  const { phone, link, deal, whisper } = await linkedPhone();
  const earlier = [link, await deal(), await whisper()];
  await phone.scan(await deal({ gameId: 'second' }, undefined, ['officer']));
  for (const address of earlier) expect(await phone.scan(address)).toBe('old');
  expect(await phone.shows()).toEqual(['officer']);
});

test.each([0, -3 * HOUR, 400 * 24 * HOUR])(
  "a code is old after its time, with the table's clock %i ms off",
  async (error) => {
    const { phone, deal } = await linkedPhone({ now: EVENING + error });
    const address = await deal();
    expect(await phone.scan(address, EVENING + CODE_LIFETIME + 2000)).toBe('old');
    expect(await phone.scan(address, EVENING + CODE_LIFETIME)).toBeNull();
    expect(phone.memory.endsAt).toBeLessThan(EVENING + 12.1 * HOUR);
  }
);

test("the keys end with the evening, and yesterday's link does not bring them back", async () => {
  const { phone, link, deal } = await linkedPhone();
  const late = EVENING + 11 * HOUR;
  await phone.scan(await deal({ now: late, endsAt: late + 2 * HOUR }), late);
  expect(liveMemory(phone.memory, late + 2 * HOUR - 1)).not.toBeNull();
  expect(await phone.scan(await deal(), late + 2 * HOUR)).toBe('notLinked');
  expect(await phone.scan(link, late + 2 * HOUR)).toBe('old');
  expect(phone.memory).toBeNull();
});

test('a code that is cut, changed or no code at all is damaged', async () => {
  const { code } = FROZEN;
  const changed = `${code.slice(0, 99)}${(Number(code[99]) + 1) % 10}${code.slice(100)}`;
  const cut = [code.slice(0, 500), toDigits(fromDigits(code).slice(0, -1))];
  const others = ['hello', '%', '1', '0'.repeat(99), '9'.repeat(99), '1'.repeat(99_999)];
  const { phone, table } = await linkedPhone();
  for (const bad of [changed, `${code}7`, ...cut, ...others])
    expect(await phone.scan(`${table.site}#${bad}`)).toBe('damaged');
  expect(await phone.shows()).toEqual(['doctor']);
});

test.each([null, 'text', {}, { key: 'x', endsAt: Infinity }])('%j is no memory', (stored) => {
  expect(liveMemory(stored, EVENING)).toBeNull();
});

test('a code of another format, or of a release with other words, shows no card', async () => {
  const { table, key, phone, deal } = await linkedPhone();
  const newer = codeWriter(() => [...MESSAGE_KEYS, 'classic:does.aardvark']);
  expect(await phone.scan(await newer.tableAddress(table, dealTo(table, [key])))).toBe(
    'otherRelease'
  );
  expect(await phone.shows()).toEqual([]);
  const bytes = fromDigits(codeIn(await deal())).with(0, FORMAT + 1);
  expect(await phone.scan(`${table.site}#${toDigits(bytes)}`)).toBe('otherRelease');
});

test("any shift in a game's lists changes its vocabulary's id, and other messages do not", () => {
  const rules = rulesOf({ rules: 'classic' });
  const idWith = (changes, keys = MESSAGE_KEYS) => vocabularyOf({ ...rules, ...changes }, keys).id;
  const { reveal } = rules.options;
  const choices = Object.fromEntries(Object.entries(reveal.choices).reverse());
  const ids = [
    idWith({}),
    idWith({ roles: rules.roles.toReversed() }),
    idWith({ options: Object.fromEntries(Object.entries(rules.options).reverse()) }),
    idWith({ options: { ...rules.options, reveal: { ...reveal, choices } } })
  ];
  expect(new Set(ids).size).toBe(ids.length);
  const others = ['home.boo', 'sport:does.boo', ...MESSAGE_KEYS.toReversed()];
  expect(idWith({}, others)).toBe(ids[0]);
});

test('the frozen code reads as it did (if not, raise FORMAT and freeze a new one)', async () => {
  const { code, vocabulary, read } = FROZEN;
  expect(await openCode(code, null, async () => vocabulary)).toMatchObject(read);
});
