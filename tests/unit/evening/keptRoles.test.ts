import { beforeEach, expect, test, vi } from 'vitest';
import { loadMessages } from '../../../src/lib/messages/index.svelte';
import { countRole, sharedNames } from '../../../src/lib/setup/deck';
import { deckOfDraft, draft, draftFrom, readDraft } from '../../../src/lib/setup/draft.svelte';
import { favouriteOf, useFavourite } from '../../../src/lib/setup/favourites';
import { KeptRoles, storedRoles } from '../../../src/lib/setup/keptRoles.svelte';
import { MOST_KEPT, readRoles } from '../../../src/lib/setup/ownRoles';
import { readRecord } from '../../../src/lib/record/record';
import { NAMES, savedGame } from '../../helpers/games';

vi.mock('../../../src/lib/storage/keyValue', () => ({
  StoredList: class {
    items = [];
    load = async () => this.items;
    change = async (change) => ({ items: (this.items = change(this.items)) });
  }
}));

const role = (id, name, fields = {}) =>
  readRoles([{ id: `custom-${id}`, name, side: 'town', ability: 'save', ...fields }])[0];
const [ranger, remade] = [role('a', 'Ranger'), role('b', 'ranger', { immune: true })];
const gameWith = (...customRoles) =>
  savedGame({
    rules: 'classic',
    roles: ['mafia', 'citizen', 'citizen', ...customRoles.map(({ id }) => id)],
    customRoles
  });
const rematch = (game) => draftFrom(game, NAMES.slice(0, game.players.length));

let kept;
beforeEach(async () => {
  await storedRoles.change(() => []);
  Object.assign(draft, readDraft({ rules: 'classic', names: NAMES.slice(0, 8) }));
  kept = new KeptRoles();
});

test('a rematch plays an edited role as it is today, and keeping the old copy makes no twin', async () => {
  await kept.save(ranger);
  const edited = await kept.save({ ...ranger, name: 'Scout' }, ranger);
  rematch(gameWith(ranger));
  await kept.load();
  expect([draft.customRoles, kept.versionOf(ranger)]).toEqual([[edited], edited]);
  await kept.adopt(ranger);
  expect(kept.all).toEqual([edited]);
});

test("a favourite's role that was deleted and made again is the new one", async () => {
  countRole(ranger.id, 2, [ranger]);
  const favourite = favouriteOf('Friday', JSON.parse(JSON.stringify(draft)), []);
  useFavourite(favourite, [], [remade]);
  expect(draft.customRoles).toEqual([remade]);

  useFavourite(favourite, [], []);
  expect(draft.customRoles).toEqual([ranger]);
  await kept.save(remade);
  expect([draft.customRoles, deckOfDraft(draft)[remade.id]]).toEqual([[remade], 2]);
});

test('no role is kept, brought back or renamed under the name of another', async () => {
  const scout = await kept.save(role('c', 'Scout'));
  await new KeptRoles().save(remade);
  for (const attempt of [
    () => kept.adopt(ranger),
    () => kept.save(ranger),
    () => kept.save({ ...scout, name: 'RANGER' }, scout)
  ])
    expect([await attempt(), kept.problem]).toEqual([undefined, 'own.nameTaken']);
  expect(kept.all.map(({ name }) => name)).toEqual(['Scout', 'ranger']);
});

test("a game's role is kept under its id, with a free number, while there is room", async () => {
  await kept.save(role('c', 'Scout'));
  expect(await kept.adopt(ranger)).toEqual({ ...ranger, number: 2 });
  await storedRoles.change(() => Array.from({ length: MOST_KEPT }, (_, n) => role(n, `R${n}`)));
  expect([await kept.adopt(ranger), kept.problem]).toEqual([undefined, 'own.full']);
});

test('a saved game with two roles of one name opens, but its deck is not dealt again', async () => {
  vi.stubGlobal('document', { documentElement: {} });
  await loadMessages('en');
  const game = gameWith(ranger, remade);
  expect(readRecord(game)).not.toHaveProperty('fault');
  rematch(game);
  expect(sharedNames(draft)).toEqual(['ranger']);
  countRole(remade.id, 0);
  expect(sharedNames(draft)).toEqual([]);
  countRole('custom-c', 1, [role('c', 'Citizen')]);
  expect(sharedNames(draft)).toEqual(['Citizen']);
});
