import { expect, test } from 'vitest';
import { deckSize } from '../../../src/lib/engine/deck';
import { dealFault } from '../../../src/lib/engine/legal';
import { withDefaults } from '../../../src/lib/engine/options';
import { RULE_SETS, rulesOf } from '../../../src/lib/machines/game/ruleSets';
import { countRole, rulesAsDealt } from '../../../src/lib/setup/deck';
import {
  deckOfDraft,
  draft,
  draftFrom,
  ownRolesOfDraft,
  readDraft
} from '../../../src/lib/setup/draft.svelte';
import { allCatalogues, isFoundBy } from '../../../src/lib/setup/library';
import { readRoles } from '../../../src/lib/setup/ownRoles';
import { openingCalendar } from '../../../src/lib/views/book';
import { NAMES, savedGame } from '../../helpers/games';

const classic = rulesOf({ rules: 'classic' });
const role = (id, fields = {}) => ({ id: `custom-${id}`, name: `${id}`, side: 'town', ...fields });
const many = (length) => readRoles(Array.from({ length }, (_, index) => role(index)));

test('no preset has the name of a game, in any language', async () => {
  for (const words of await allCatalogues()) {
    const games = RULE_SETS.flatMap(({ name, shortName }) => [words[name], words[shortName]]);
    const presets = RULE_SETS.flatMap(({ presets = [] }) => presets.map(({ name }) => words[name]));
    expect(presets.filter((name) => games.some((game) => game.includes(name)))).toEqual([]);
  }
});

test.each([
  ['sheriff', 'officer'],
  ['ШЕРИФ', 'officer'],
  ['komissar', 'officer'],
  ['serial', 'maniac'],
  ['hekim', 'doctor']
])('a search for "%s" finds the %s, whatever the language of the screen', async (query, id) => {
  const found = classic.roles.filter(isFoundBy(query, await allCatalogues()));
  expect(found.map((role) => role.id)).toEqual([id]);
});

test.each(classic.presets)(
  'the preset $id can be dealt at every table, with no idle role',
  (preset) => {
    for (let players = classic.minPlayers; players <= classic.maxPlayers; players++) {
      const deck = preset.deckFor(players);
      expect([deckSize(deck), dealFault(classic, deck, players)]).toEqual([players, null]);
      expect(classic.idleRoles(deck, withDefaults(classic.options, preset.options))).toEqual([]);
    }
  }
);

const meeting = { firstNight: 'meeting' };
test.each([
  [
    { don: 1, godfather: 1, lawyer: 1, miller: 1 },
    {},
    null,
    ['don', 'godfather', 'lawyer', 'miller']
  ],
  [{ don: 1, godfather: 1, lawyer: 1, miller: 1, officer: 1 }, {}, null, []],
  [{ don: 1, godfather: 1, lawyer: 1, miller: 1 }, {}, { ability: 'investigate' }, ['don']],
  [{ lawyer: 1 }, meeting, { ability: 'investigate', nights: 'first' }, ['lawyer']],
  [{ mason: 1 }, {}, { meets: true }, ['mason', 'custom-x']],
  [{ mason: 2, escort: 1 }, {}, null, []],
  [{ consort: 1, cupid: 1, silencer: 1 }, {}, null, ['consort']],
  [{ consort: 1, escort: 1 }, {}, null, []],
  [{}, {}, { ability: 'block', nights: 'first' }, []],
  [{ mafia: 2 }, {}, { ability: 'block', nights: 'first' }, ['custom-x']],
  [{}, meeting, { ability: 'save', nights: 'first' }, ['custom-x']],
  [{}, meeting, { ability: 'guard', nights: 'odd' }, []],
  [{ officer: 1 }, { officerSees: 'side' }, { seems: 'citizen' }, ['custom-x']],
  [{ officer: 1 }, {}, { seems: 'citizen' }, []],
  [{ cupid: 1 }, { loversDieTogether: false }, null, ['cupid']]
])('in %j under %j with the own role %j, the idle are %j', (deck, options, own, idle) => {
  const rules = rulesOf({ rules: 'classic', customRoles: own ? [role('x', own)] : [] });
  const cards = { mafia: 1, ...deck, 'custom-x': own ? 1 : 0 };
  const found = rules.idleRoles(cards, withDefaults(rules.options, options));
  expect(found.map(({ role }) => role)).toEqual(idle);
});

test('the calendar gives the places of a night that does not follow its rows', () => {
  const customRoles = [role('x', { ability: 'save', nights: 'even', meets: true })];
  const rules = rulesOf({ rules: 'classic', customRoles });
  const deck = { mafia: 1, 'custom-x': 2, citizen: 2 };
  const rows = openingCalendar(rules, withDefaults(rules.options), deck, 3);
  expect(rows.map(({ role, wakes }) => [role.id, ...wakes])).toEqual([
    ['custom-x', true, 2, false],
    ['mafia', true, 1, true]
  ]);
});

test('a released draft keeps its deck, or scales as it did', () => {
  const table = { rules: 'classic', names: NAMES.slice(0, 10) };
  expect(deckOfDraft(readDraft({ ...table, deck: null }))).toEqual(classic.deckFor(10));
  expect(deckOfDraft(readDraft({ ...table, deck: { mafia: 3, cupid: 0 } }))).toEqual({
    mafia: 3,
    citizen: 7
  });
});

test('a rematch of a preset goes on scaling, and one of own roles keeps their numbers', () => {
  const roles = ['don', 'officer', 'doctor', 'escort'];
  draftFrom(savedGame({ rules: 'classic', roles }), NAMES.slice(0, 9));
  expect(deckOfDraft(draft)).toMatchObject({ don: 1, mafia: 1, maniac: 1 });

  const customRoles = [role('unused'), role('b')];
  draftFrom(savedGame({ rules: 'classic', roles: roles.with(3, 'custom-b'), customRoles }), NAMES);
  expect(ownRolesOfDraft(draft)).toMatchObject([{ id: 'custom-b', number: 2 }]);
});

test('a deck takes twelve own roles, and no more', () => {
  Object.assign(draft, readDraft({ rules: 'classic', names: NAMES }));
  const kept = many(13);
  for (const { id } of kept) countRole(id, 1, kept);
  expect(rulesAsDealt(draft).roles.flatMap(({ number }) => number ?? [])).toEqual(
    kept.slice(0, 12).map(({ number }) => number)
  );
  expect(deckOfDraft(draft)['custom-12']).toBeUndefined();
});

test('stored roles are checked one by one, and cut to the size of a card', () => {
  const long = role('a', { name: 'n'.repeat(9999), text: 't'.repeat(9999), number: 99, junk: 1 });
  const bad = [null, role('A!'), role('b', { ability: 'brew' }), role('c', { name: ' ' })];
  expect(readRoles([...bad, long, role('a')])).toEqual([
    {
      id: 'custom-a',
      name: `${'n'.repeat(39)}…`,
      text: `${'t'.repeat(199)}…`,
      emblem: 'domino-mask',
      number: 1,
      side: 'town'
    }
  ]);
});
