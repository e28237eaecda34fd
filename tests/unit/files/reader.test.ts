import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { seeds } from '../../helpers/seeds';

import english from 'virtual:messages/en';
import { format } from '../../../src/lib/messages/format';
import { admit } from '../../../src/lib/transfer/files/importCheck';
import { readFile, sizeFault, writeBackup } from '../../../src/lib/transfer/files/file';
import { ImportPlan } from '../../../src/lib/transfer/files/importPlan';
import { recordOf, resume } from '../../../src/lib/record/liveGame';
import { standingOf } from '../../../src/lib/record/standing';
import { summaryOf } from '../../../src/lib/record/summary';
import { tableView } from '../../../src/lib/views/table';
import backup from '../../frozen/format-1/backup.json';

const SEEDED = { seed: 5, numRuns: seeds(600, 10_000) };
const { games } = backup;

const pathsIn = (value) =>
  typeof value === 'object' && value !== null
    ? Object.keys(value).flatMap((key) => [
        [key],
        ...pathsIn(value[key]).map((path) => [key, ...path])
      ])
    : [];

const junk = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.integer({ min: -1, max: 31 }),
  fc.constantFrom(null, 1e308, 1.5, '', '__proto__', 'constructor', 'mafia', 'don', 'vote'),
  fc.constantFrom('classic', 'azerbaijani', 'finished', 'cards', 'tablet'),
  fc.constantFrom(...games.flatMap(({ moves }) => moves))
);

/** A real save with a few values replaced, removed or repeated. */
const mutated = fc.constantFrom(...games).chain((game) =>
  fc
    .array(
      fc.tuple(fc.constantFrom(...pathsIn(game)), fc.constantFrom('set', 'drop', 'repeat'), junk),
      { minLength: 1, maxLength: 3 }
    )
    .map((edits) => {
      const copy = structuredClone(game);
      for (const [path, how, value] of edits) {
        const parent = path.slice(0, -1).reduce((inner, key) => inner?.[key], copy);
        const key = path.at(-1);
        if (typeof parent !== 'object' || parent === null) continue;
        if (how === 'set') parent[key] = structuredClone(value);
        else if (!Array.isArray(parent)) delete parent[key];
        else parent.splice(key, 1, ...(how === 'drop' ? [] : [parent[key], parent[key]]));
      }
      return JSON.parse(JSON.stringify(copy));
    })
);

function expectWorded({ says, values }) {
  const message = english[says];
  for (const [, gap] of message.matchAll(/\{(\w+)\}/g)) expect(values[gap]).toBeDefined();
  expect(format(message, values, 'en')).not.toMatch(/\n\s+at /);
}

test('a mutated record is replayed or refused in words, and what is imported opens', () => {
  const seen = new Set();
  fc.assert(
    fc.property(mutated, (value) => {
      const replayed = standingOf(value);
      seen.add(replayed.error?.fault.says.replace('fault.', '') ?? 'replayed');
      if (replayed.error) expectWorded(replayed.error.fault);
      new ImportPlan(new Map(games.map((game) => [game.id, game]))).add(value);

      const { record, error } = admit(value);
      if (error) return expectWorded(error.fault);
      const { live, refused } = resume(record);
      if (refused) expect(summaryOf(record).outcome).toBeDefined();
      expect(tableView(live).seats).toHaveLength(record.players.length);
      expect(resume(recordOf(live, '2026-01-01T00:00:00.000Z')).refused).toBeNull();
    }),
    SEEDED
  );
  const reached = ['replayed', 'badField', 'badMove', 'notAwaited', 'noSuchSeat', 'foreignRole'];
  expect([...seen]).toEqual(expect.arrayContaining(reached));
});

test('a file with bytes changed or cut off is read or refused in words', () => {
  const whole = Buffer.from(JSON.stringify(games[0]));
  const place = fc.nat(whole.length - 1);
  fc.assert(
    fc.property(place, fc.nat(255), fc.option(place, { freq: 2 }), (at, byte, end) => {
      const read = readFile(whole.with(at, byte).subarray(0, end ?? undefined));
      const faulty = read.fault ?? standingOf(read.contents.games[0]).error?.fault;
      if (faulty) expectWorded(faulty);
    }),
    SEEDED
  );
});

describe('a file as people save it reads as the clean one', () => {
  const text = JSON.stringify(backup, null, 2);
  const backwards = (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
  test.each(
    Object.entries({
      'a BOM': Buffer.from(`\ufeff${text}`),
      CRLF: Buffer.from(`${text}\n`.replaceAll('\n', '\r\n')),
      'UTF-16 LE': Buffer.from(`\ufeff${text}`, 'utf16le'),
      'UTF-16 BE': Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
      'tabs, and keys in another order': Buffer.from(JSON.stringify(backup, backwards, '\t'))
    })
  )('%s', (_, bytes) => {
    const { contents } = readFile(bytes);
    expect(contents.games).toEqual(games);
    const plan = new ImportPlan(new Map(games.map((game) => [game.id, game])));
    for (const game of contents.games) plan.add(game);
    expect(plan.known).toBe(games.length);
  });
});

test.each([
  ['UTF-16 with no BOM', Buffer.from('{"format":1}', 'utf16le')],
  ['a Windows code page', Buffer.from('{"name":"Zoë"}', 'latin1')]
])('a file in %s is refused, with the advice to save it as UTF-8', (_, bytes) =>
  expect(readFile(bytes).fault.says).toBe('fault.notText')
);

test('the limits are 50 MB a file and 10,000 moves a game, to the byte and the move', () => {
  expect(sizeFault(50 * 1024 * 1024)).toBeNull();
  expect(sizeFault(50 * 1024 * 1024 + 1).says).toBe('fault.fileTooBig');

  const players = ['mafia', 'citizen', 'citizen', 'citizen'].map((role, seat) => ({
    name: `P${seat}`,
    role
  }));
  const idle = [
    { type: 'attack', target: null },
    { type: 'vote', tally: {} }
  ];
  const game = { format: 1, rules: 'classic', players, moves: Array(5000).fill(idle).flat() };
  expect(standingOf(game).standing).toMatchObject({ round: 5001, awaiting: 'attack' });
  game.moves.push(idle[0]);
  expect(standingOf(game).error.fault.says).toBe('fault.tooManyMoves');
});

test('a backup past the limit comes in parts that each read back', () => {
  const limit = Buffer.byteLength(writeBackup(backup)[0]) - 1000;
  const parts = writeBackup(backup, limit).map((text) => Buffer.from(text));
  expect(parts.map(({ length }) => length <= limit)).toEqual([true, true]);
  const read = parts.map((bytes) => readFile(bytes).contents);
  expect(read.flatMap((contents) => contents.games)).toEqual(games);
  expect(read[1].settings).toEqual(backup.settings);
});
