import { expect, test } from 'vitest';
import { combine, combineLists } from '../../../src/lib/record/versions/edits';

test('changes to different fields are both kept, at any depth', () => {
  const before = { name: 'Cup', awards: { 1: 0.3, 2: 0.1 } };
  const ours = { name: 'Cup', awards: { 1: 0.3, 4: 0.5 } };
  const theirs = { awards: { 1: 0.4, 2: 0.1 }, name: 'Final' };
  expect(combine(before, ours, theirs)).toStrictEqual({
    value: { name: 'Final', awards: { 1: 0.4, 4: 0.5 } },
    clashed: false
  });
});

test.each([
  ['one field', { a: 1 }, { a: 2 }, { a: 3 }, true],
  ['one field in the same way', { a: 1 }, { a: 2 }, { a: 2 }, false],
  ['one list', { a: [1, 2] }, { a: [3, 2] }, { a: [1, 3] }, true],
  ['a thing that the other has deleted', { a: 1 }, { a: 2 }, undefined, true],
  ['a field that neither had', {}, { a: { b: 1 } }, { a: { c: 1 } }, false]
])('whether it is a clash when both change %s', (_, before, ours, theirs, clashed) => {
  expect(combine(before, ours, theirs).clashed).toBe(clashed);
});

test('a list takes our changes except where they have changed the same entry, and only once', () => {
  const list = (names) => Object.entries(names).map(([id, name]) => ({ id, name }));
  const before = list({ a: 'Ana', b: 'Boris', c: 'Vesna', d: 'Goran' });
  const ours = list({ a: 'Anna', b: 'Bob', d: 'Goran', e: 'Elena' });
  const theirs = list({ a: 'Ana', b: 'Borya', c: 'Vesna', f: 'Filip' });
  const combined = combineLists(before, ours, theirs);
  expect(combined).toEqual(list({ a: 'Anna', b: 'Borya', f: 'Filip', e: 'Elena' }));
  expect(combineLists(before, ours, combined)).toEqual(combined);
});
