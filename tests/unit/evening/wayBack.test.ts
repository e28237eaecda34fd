import { beforeEach, expect, test, vi } from 'vitest';
import { rulesOf } from '../../../src/lib/machines/game/ruleSets';
import { countRole, useDeck } from '../../../src/lib/setup/deck';
import {
  deckOfDraft,
  draft,
  draftFrom,
  optionsOfDraft,
  readDraft
} from '../../../src/lib/setup/draft.svelte';
import { favouriteOf, useFavourite } from '../../../src/lib/setup/favourites';
import { chooseGame, fitGame } from '../../../src/lib/setup/gameChoice';
import { readRoles } from '../../../src/lib/setup/ownRoles';
import { presetInUse, setRule, usePreset, useUsualRules } from '../../../src/lib/setup/presets';
import { countSeats, seatAnother } from '../../../src/lib/setup/seating';
import { forgetWayBack, goBack, hasWayBack } from '../../../src/lib/setup/wayBack.svelte';
import { NAMES, savedGame } from '../../helpers/games';

const { presets, retiredPresets } = rulesOf({ rules: 'classic' });
const [classic, city, village] = [...presets, ...retiredPresets];
const [ranger] = readRoles([{ id: 'custom-a', name: 'Ranger', side: 'town' }]);
const friday = favouriteOf('Friday', readDraft({ moderator: 'tablet', names: ['A', 'B'] }), []);
const copy = () => JSON.parse(JSON.stringify(draft));

function buildByHand() {
  countRole('mafia', 3);
  countRole(ranger.id, 1, [ranger]);
  setRule('reveal', 'never');
  return copy();
}

beforeEach(() => {
  const stored = new Map();
  vi.stubGlobal('sessionStorage', {
    getItem: (key) => stored.get(key),
    setItem: (key, text) => stored.set(key, text)
  });
  Object.assign(draft, readDraft({ rules: 'classic', names: NAMES.slice(0, 12) }));
  forgetWayBack();
});

const TAPS = {
  'a preset': () => usePreset(village),
  'a favourite': () => useFavourite(friday, [], []),
  'the advice': () => useDeck({ mafia: 2, citizen: 10 }),
  'the suggested deck': () => useDeck(null),
  'the usual rules': useUsualRules
};

test.each(Object.keys(TAPS))('there is a way back from %s, and from any tap after it', (name) => {
  const ours = buildByHand();
  for (const next of [() => {}, ...Object.values(TAPS)]) {
    TAPS[name]();
    next();
    expect([copy(), hasWayBack()]).toEqual([expect.not.objectContaining(ours), true]);
    goBack([]);
    expect([copy(), hasWayBack()]).toEqual([ours, false]);
  }
});

test('going back loses no change that was made by hand meanwhile', () => {
  const first = buildByHand();
  usePreset(city);
  countRole('jester', 1);
  const second = copy();
  goBack([]);
  expect(copy()).toEqual(first);
  goBack([]);
  expect(copy()).toEqual(second);
  usePreset(village);
  goBack([]);
  expect(copy()).toEqual(second);
});

test('looking through the presets offers no way back, and spoils none', () => {
  usePreset(city);
  expect(hasWayBack()).toBe(false);
  const ours = buildByHand();
  usePreset(village);
  setRule('majority', true);
  usePreset(classic);
  goBack([]);
  expect(copy()).toEqual(ours);
});

test("a favourite's names leave with it, and typed names stay", () => {
  draft.names = Array(9).fill('');
  useFavourite(friday, [], []);
  goBack([]);
  expect(draft.names).toEqual(Array(9).fill(''));
  useFavourite(friday, [], []);
  seatAnother('Cy');
  useFavourite(favouriteOf('Other', readDraft({ rules: 'sport' }), []), [], []);
  goBack([]);
  expect([draft.rules, draft.names]).toEqual(['classic', ['A', 'B', 'Cy']]);
});

test.each([
  [classic, 'reveal', 'never'],
  [classic, 'reveal', 'always'],
  [village, 'reveal', 'day'],
  [classic, 'tie', 'all'],
  [city, 'officerSees', 'role']
])("the table's own rule stays through every preset (%#)", (start, rule, value) => {
  usePreset(start);
  setRule(rule, value);
  for (const preset of [village, city, classic, village, village]) {
    usePreset(preset);
    expect(optionsOfDraft(draft)).toMatchObject({ ...preset.options, [rule]: value });
    expect(presetInUse(draft)).toBe(preset);
  }
});

test("a rematch's own rule stays through a preset, and a preset's rule leaves with it", () => {
  draftFrom(savedGame({ rules: 'classic', options: { reveal: 'never' } }), NAMES.slice(0, 12));
  usePreset(village);
  usePreset(city);
  expect(optionsOfDraft(draft)).toMatchObject({ reveal: 'never', loversWin: false, tie: 'revote' });
});

test('the usual rules put a preset out, and a tap on it brings its rules back', () => {
  usePreset(city);
  useUsualRules();
  expect([presetInUse(draft), deckOfDraft(draft)]).toEqual([undefined, city.deckFor(12)]);
  usePreset(city);
  expect(presetInUse(draft)).toBe(city);
  expect(optionsOfDraft(draft)).toMatchObject(city.options);
});

test('another game or head count forgets no card, rule or name', () => {
  const ours = buildByHand();
  chooseGame('azerbaijani');
  countSeats(4);
  fitGame();
  countSeats(12);
  chooseGame('classic');
  expect(copy()).toEqual(ours);

  countSeats(10);
  seatAnother(NAMES[11]);
  countSeats(13);
  expect(draft.names.slice(10)).toEqual([NAMES[11], NAMES[10], '']);
});
