import { beforeEach, expect, test } from 'vitest';
import { ruleOnCard, roleIn } from '../../../src/lib/engine/ruleSet';
import { rulesOf } from '../../../src/lib/machines/game/ruleSets';
import { countRole } from '../../../src/lib/setup/deck';
import { draft, draftFrom, optionsOfDraft, readDraft } from '../../../src/lib/setup/draft.svelte';
import { favouriteOf, useFavourite } from '../../../src/lib/setup/favourites';
import { presetInUse, setRule, usePreset, useUsualRules } from '../../../src/lib/setup/presets';
import { oddsOf } from '../../../src/lib/simulation/balance';
import { NAMES, savedGame } from '../../helpers/games';
import { SNIPER } from '../../helpers/traits';

const rules = rulesOf({ rules: 'classic' });
const [basic, withVigilante] = rules.presets;
const playsOn = () => optionsOfDraft(draft).playOn;
const fresh = () =>
  Object.assign(draft, readDraft({ rules: 'classic', names: NAMES.slice(0, 12) }));

beforeEach(() => void fresh());

test.each([
  ['witch', true],
  ['hunter', true],
  ['vigilante', true],
  [SNIPER.id, true],
  ['maniac', false],
  ['bodyguard', false]
])('with a %s, set-up has playOn %s, and only while the card is in the deck', (role, isOn) => {
  countRole(role, 1, [SNIPER]);
  expect(playsOn()).toBe(isOn);
  countRole(role, 0);
  expect(playsOn()).toBe(false);
});

test('it comes and goes with a preset, which stays the one in use', () => {
  usePreset(withVigilante);
  expect([playsOn(), presetInUse(draft)]).toEqual([true, withVigilante]);
  usePreset(basic);
  expect([playsOn(), presetInUse(draft)]).toEqual([false, basic]);
});

test('a table that turns it off keeps that through other cards, presets and a favourite', () => {
  countRole('witch', 1);
  setRule('playOn', false);
  countRole('hunter', 1);
  usePreset(withVigilante);
  expect(playsOn()).toBe(false);
  const friday = favouriteOf('Friday', JSON.parse(JSON.stringify(draft)), []);
  useUsualRules();
  expect(playsOn()).toBe(true);
  useFavourite(friday, [], []);
  expect(playsOn()).toBe(false);
});

test('a table can turn it on with no such role', () => {
  setRule('playOn', true);
  expect(playsOn()).toBe(true);
});

test.each([
  [3, false, false],
  [3, true, true],
  [2, false, true]
])('a rematch of a format %i game with a Witch and playOn %s has it %s', (format, playOn, now) => {
  const roles = ['mafia', 'witch', 'citizen', 'citizen'];
  draftFrom(savedGame({ format, rules: 'classic', roles, options: { playOn } }), NAMES.slice(0, 4));
  expect(playsOn()).toBe(now);
});

test('the odds and the cards follow it', () => {
  const odds = (options) =>
    oddsOf({ rules, options, deck: { mafia: 1, hunter: 1, citizen: 2 } }, 500);
  expect(odds({})).toEqual(odds({ playOn: true }));
  expect(odds({}).shares.mafia).toBeLessThan(odds({ playOn: false }).shares.mafia);
  expect(ruleOnCard(rules, roleIn(rules, 'mafia'), { playOn: true })).toEqual([
    'classic:does.mafia.playOn'
  ]);
});
