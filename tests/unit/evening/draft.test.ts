import { expect, test } from 'vitest';
import { dealFault } from '../../../src/lib/engine/legal';
import { rulesOf } from '../../../src/lib/machines/game/ruleSets';
import { typedNameProblems } from '../../../src/lib/record/names';
import { newPerson, renamed } from '../../../src/lib/club/people/people';
import { deckOfDraft, MAX_SEATS, readDraft } from '../../../src/lib/setup/draft.svelte';
import { favouriteOf, namesIn, readFavourites } from '../../../src/lib/setup/favourites';
import foreignRole from '../../faults/favourite-foreign-role.json';

test('a stored draft or favourite is cut to a size that can be drawn', () => {
  const names = ['x'.repeat(1_000_000), ...Array.from({ length: 100_000 }, (_, n) => `P${n}`)];
  const [favourite] = readFavourites([{ name: 'Huge', table: { names } }]);
  for (const table of [readDraft({ names }), favourite.table]) {
    expect(table.names).toEqual(['x'.repeat(500), ...names.slice(1, MAX_SEATS)]);
    expect(typedNameProblems(table.names)[0]).toEqual({ kind: 'long' });
  }
});

test("a favourite's role from another game is not dealt", () => {
  const [{ table }] = readFavourites(foreignRole.settings.favourites);
  // Classic has a Don of its own, but no Wolf.
  const deck = deckOfDraft({ ...table, deck: { ...table.deck, wolf: 1 } });
  expect(Object.entries(deck).filter(([, count]) => count > 0)).toEqual([
    ['mafia', 1],
    ['don', 1],
    ['citizen', 3]
  ]);
  expect(dealFault(rulesOf(table), deck, 5)).toBeNull();
});

test('a favourite follows its people through a rename, and not their old names', () => {
  const table = readDraft({ names: ['Alex', '', 'Cy'] });
  const first = [newPerson('a', 'Alex')];
  const later = [...renamed(first, 'a', 'Alex K'), newPerson('b', 'Alex')];
  const [old, recent, released] = readFavourites([
    favouriteOf('Old', table, first),
    favouriteOf('Recent', table, later),
    { name: 'Released', table }
  ]);
  expect(namesIn(old, later)).toEqual(['Alex K', '', 'Cy']);
  expect(namesIn(recent, later)).toEqual(['Alex', '', 'Cy']);
  expect(namesIn(released, later)).toEqual(['Alex K', '', 'Cy']);
});
