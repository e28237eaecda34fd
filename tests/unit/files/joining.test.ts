import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readFile, writeBackup } from '../../../src/lib/transfer/files/file';
import { nameKey } from '../../../src/lib/record/names';
import { idsOf, merged, newPerson, readRoster, renamed } from '../../../src/lib/club/people/people';
import { whoSat } from '../../../src/lib/club/people/recognition';
import { asNextVersion, MOST_KEPT, readRoles } from '../../../src/lib/setup/ownRoles';
import { joinedRoles } from '../../../src/lib/transfer/roles';
import { joined } from '../../../src/lib/transfer/rosters';
import backupWithRole from '../../faults/backup-with-role.json';
import { shortGame } from '../../helpers/club';

const throughFile = (value) => JSON.parse(JSON.stringify(value));

describe("a backup's roster", () => {
  const join = (ours, theirs, satTogether = () => false) =>
    joined(ours, readRoster(throughFile(theirs)), satTogether);
  const who = ({ roster }, ...ids) =>
    ids.map((personId) => whoSat([[{ name: '?', personId }]], roster)[0][0].name);
  const first = [newPerson('a', 'Anna'), newPerson('b', 'Bob'), newPerson('r', 'Robert')];
  const later = [...merged(renamed(first, 'a', 'Anna K'), 'b', 'r'), newPerson('n', 'Anna')];

  test.each([[later], [later.toReversed()]])('brings its renames and merges', (theirs) => {
    const result = join(first, theirs);
    expect(who(result, 'a', 'n', 'b', 'r')).toEqual(['Anna K', 'Anna', 'Robert', 'Robert']);
    expect(result).toMatchObject({
      added: 1,
      renamed: [['Anna', 'Anna K']],
      merged: [['Bob', 'Robert']],
      keptNames: [],
      numbered: []
    });
  });

  test('undoes none of them if it is older, and has nothing to report', () => {
    expect(join(later, first)).toEqual({
      roster: later,
      added: 0,
      renamed: [],
      merged: [],
      keptNames: [],
      numbered: [],
      keptApart: []
    });
  });

  test('brings a rename that the last release made, which it did not count', () => {
    const theirs = [{ ...newPerson('a', 'Anna K'), formerNames: ['Anna'] }];
    expect(who(join(first, theirs), 'a')).toEqual(['Anna K']);
  });

  test('brings a rename to someone who was matched by name before', () => {
    const { roster } = join([newPerson('x', 'anna')], first);
    expect(who(join(roster, later), 'x', 'n')).toEqual(['Anna K', 'Anna']);
  });

  test('leaves a name that both devices have changed, and says so', () => {
    const result = join(renamed(first, 'a', 'Anya'), later);
    expect([who(result, 'a', 'n'), result.keptNames]).toEqual([['Anya', 'Anna'], ['Anya']]);
  });

  test('fuses nobody with a namesake who could be either of two', () => {
    const result = join([newPerson('x', 'Anna')], later);
    expect(who(result, 'x', 'a', 'n')).toEqual(['Anna', 'Anna K', 'Anna (2)']);
    expect(result.numbered).toEqual(['Anna (2)']);
  });

  test('does not merge two who have sat in one game here', () => {
    const result = join(first, later, () => true);
    expect([who(result, 'b', 'r'), result.keptApart]).toEqual([['Bob', 'Robert'], ['Bob']]);
    expect(whoSat([[{ name: 'Bob' }]], result.roster)[0][0].id).toBe('b');
  });

  test('ends as the latest of any backups of one device, in whatever order they come', () => {
    const name = fc.constantFrom('Anna', 'ANNA', 'Anna K', 'Bob', 'Cy', 'Di');
    const change = fc.tuple(fc.constantFrom('add', 'rename', 'merge'), fc.nat(), fc.nat(), name);
    const whoIsWho = (roster) =>
      Object.fromEntries(roster.flatMap((each) => idsOf(each).map((id) => [id, each.name])));
    fc.assert(
      fc.property(fc.array(change), fc.array(fc.nat()), fc.nat(), (changes, order, start) => {
        const backups = [first];
        for (const [kind, one, other, name] of changes) {
          const now = backups.at(-1);
          const [id, otherId] = [one, other].map((at) => now[at % now.length].id);
          const holder = now.find((each) => nameKey(each.name) === nameKey(name));
          if (kind === 'merge') backups.push(merged(now, id, otherId));
          else if (kind === 'add' && !holder)
            backups.push([...now, newPerson(`new${backups.length}`, name)]);
          else if (!holder || holder.id === id) backups.push(renamed(now, id, name));
        }
        const any = (at) => backups[at % backups.length];
        const imported = [...order.map(any), backups.at(-1), ...order.map(any)];
        const roster = imported.reduce((ours, theirs) => join(ours, theirs).roster, any(start));
        expect(whoIsWho(roster)).toEqual(whoIsWho(backups.at(-1)));
      }),
      { seed: 1, numRuns: 3000 }
    );
  });

  test('doubles no id and no name whatever it holds, and adds nobody the second time', () => {
    const id = fc.constantFrom('1', '2', '3', '4', '__proto__');
    const name = fc.constantFrom('Ali', 'ALİ', 'Bo', 'Cy', ' ', 'D'.repeat(40));
    const person = fc.record({ id, name, formerIds: fc.array(id), formerNames: fc.array(name) });
    const entries = fc.array(fc.oneof(person, fc.jsonValue()));
    fc.assert(
      fc.property(entries, entries, (one, other) => {
        const ours = join([], one).roster;
        const both = join(ours, other).roster;
        const ids = both.flatMap(idsOf);
        expect(new Set(ids).size).toBe(ids.length);
        expect(ids).toEqual(expect.arrayContaining(ours.flatMap(idsOf)));
        expect(new Set(both.map(({ name }) => nameKey(name))).size).toBe(both.length);
        expect(readRoster(both)).toHaveLength(both.length);
        expect(join(both, other).added).toBe(0);
      }),
      { seed: 6, numRuns: 500 }
    );
  });
});

describe("a backup's own roles", () => {
  const role = (id, fields = {}) => ({ id: `custom-${id}`, name: id, side: 'town', ...fields });
  const edit = (before, changes) =>
    readRoles(throughFile([asNextVersion(before, { ...before, ...changes })]))[0];
  const [baker] = readRoles(backupWithRole.settings.ownRoles);
  const second = edit(baker, { text: 'v2' });

  test('neither double nor undo an edit if they are older', () => {
    expect(joinedRoles([second], [baker])).toMatchObject({ roles: [second], added: 0, kept: [] });
  });

  test('bring a later edit, and the number on the card stays', () => {
    expect(joinedRoles([{ ...baker, number: 5 }], [second])).toMatchObject({
      roles: [{ ...second, number: 5 }],
      updated: ['Baker'],
      relabelled: []
    });
  });

  test('leave a role that both devices have edited, and say so', () => {
    const ours = edit(baker, { text: 'ours' });
    expect(joinedRoles([ours], [second])).toMatchObject({ roles: [ours], kept: ['Baker'] });
  });

  test('never share a name with a different role, and come only once', () => {
    const theirs = readRoles([role('x', { name: 'BAKER', immune: true })]);
    const { roles, relabelled } = joinedRoles([baker], theirs);
    expect(roles).toMatchObject([baker, { id: 'custom-x', name: 'BAKER (2)', number: 2 }]);
    expect(relabelled).toEqual(['BAKER (2)']);
    expect(joinedRoles(roles, theirs)).toMatchObject({ roles, kept: [], relabelled: [] });
  });

  test('may take a name that a later edit has freed', () => {
    const theirs = [...readRoles([role('x', { name: 'Baker' })]), edit(baker, { name: 'Cook' })];
    expect(joinedRoles([baker], theirs).roles).toMatchObject([{ name: 'Cook' }, { name: 'Baker' }]);
  });

  test('are matched with the very same role under another id', () => {
    const { roles, became } = joinedRoles([baker], [{ ...baker, id: 'custom-x' }]);
    expect([roles, became.get('custom-x')]).toEqual([[baker], baker]);
  });

  test('are named if there is no room for them', () => {
    const full = readRoles(Array.from({ length: MOST_KEPT }, (_, at) => role(`r${at}`)));
    expect(joinedRoles(full, [baker]).leftOut).toEqual(['Baker']);
  });
});

test('sounds fill further parts of a backup, and every part has the notes and its number', () => {
  const sounds = ['A', 'B', 'C'].map((letter) => ({ bytes: letter.repeat(4000) }));
  const notes = [{ game: 'g', seat: 1, text: 'Şübhəli' }];
  const texts = writeBackup({ games: [shortGame()], notes, sounds }, 8000);
  for (const text of texts) expect(Buffer.byteLength(text)).toBeLessThanOrEqual(8000);
  const read = texts.map((text) => readFile(Buffer.from(text)).contents);
  expect(read).toMatchObject([1, 2, 3].map((part) => ({ part, parts: 3, notes })));
  expect(read.flatMap((contents) => contents.sounds)).toEqual(sounds);
  expect(read.flatMap(({ games }) => games)).toHaveLength(1);
});
