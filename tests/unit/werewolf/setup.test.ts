import { beforeEach, expect, test } from 'vitest';
import { faceDown } from '../../../src/lib/engine/capabilities/realCards';
import { rules } from '../../../src/lib/games/werewolf';
import { countRole, rolesNeedingClosedEyes } from '../../../src/lib/setup/deck';
import {
  deckOfDraft,
  draft,
  draftFrom,
  optionsOfDraft,
  readDraft,
  realSparesOfDraft
} from '../../../src/lib/setup/draft.svelte';
import { favouriteOf, readFavourites, useFavourite } from '../../../src/lib/setup/favourites';
import { chooseGame } from '../../../src/lib/setup/gameChoice';
import { withKeptRoles } from '../../../src/lib/setup/keptVersions';
import { bySide } from '../../../src/lib/setup/library';
import { readRoles } from '../../../src/lib/setup/ownRoles';
import { presetInUse, setRule, usePreset } from '../../../src/lib/setup/presets';
import { realCardsView } from '../../../src/lib/views/realCards';
import { tonightsLines } from '../../../src/routes/(app)/recordings/tonight/lines';
import village from '../../frozen/village-preset.json';
import { NAMES, savedGame } from '../../helpers/games';
import { gameIn, sit, stepIn } from '../liveGames';
import { inLanguage } from '../script/transcript';
import { through } from './support';

const names = NAMES.slice(0, 9);
const [ranger] = readRoles([{ id: 'custom-a', name: 'Ranger', side: 'town' }]);
const stored = (value) => JSON.parse(JSON.stringify(value));
const shown = () => [deckOfDraft(draft), optionsOfDraft(draft), stored(draft.customRoles)];
const start = (fields) => void Object.assign(draft, readDraft({ names, ...fields }));

function ownClassicTable() {
  start({ rules: 'classic' });
  countRole('witch', 2);
  countRole(ranger.id, 1, [ranger]);
  setRule('reveal', 'never');
  return shown();
}

beforeEach(() => start({ rules: 'werewolf' }));

test('Classic and Werewolf each keep their own deck and house rules, through a reload', () => {
  const classic = ownClassicTable();
  chooseGame('werewolf');
  expect([deckOfDraft(draft), presetInUse(draft)]).toEqual([rules.deckFor(9), rules.presets[0]]);
  usePreset(rules.presets[1]);
  countRole('fox', 1);
  setRule('reveal', false);
  const werewolf = shown();
  for (const [game, expected] of [
    ['classic', classic],
    ['werewolf', werewolf]
  ]) {
    chooseGame('azerbaijani');
    start(stored(draft));
    chooseGame(game);
    expect(shown()).toEqual(expected);
  }
});

test("an older draft's deck is Classic's, whichever game it was left on", () => {
  start({ rules: 'azerbaijani', deck: { mafia: 3 } });
  chooseGame('werewolf');
  expect(deckOfDraft(draft)).toEqual(rules.deckFor(9));
  chooseGame('classic');
  expect(deckOfDraft(draft)).toEqual({ mafia: 3, citizen: 6 });
});

test('an own role that is edited while its deck is set aside comes back edited', () => {
  ownClassicTable();
  chooseGame('werewolf');
  const edited = { ...ranger, name: 'Scout' };
  start(withKeptRoles(stored(draft), [edited]));
  chooseGame('classic');
  expect(draft.customRoles).toEqual([edited]);
});

test.each([
  ['a favourite', (favourite) => useFavourite(favourite, [], [])],
  ['a rematch', (_, game) => draftFrom(game, names)]
])("%s brings Werewolf's deck, rules and spares, and Classic's table waits", (_, bring) => {
  countRole('thief', 1);
  setRule('reveal', false);
  Object.assign(draft, { deal: 'cards', spare: ['fox', 'werewolf'] });
  const werewolf = shown();
  const [favourite] = readFavourites(stored([favouriteOf('Friday', draft, [])]));
  const game = savedGame({
    rules: 'werewolf',
    roles: Array(9).fill(null),
    deck: deckOfDraft(draft),
    options: optionsOfDraft(draft),
    deal: 'cards',
    spare: ['fox', 'werewolf']
  });

  const classic = ownClassicTable();
  bring(favourite, game);
  expect([shown(), realSparesOfDraft(draft)]).toEqual([werewolf, ['fox', 'werewolf']]);
  chooseGame('classic');
  expect(shown()).toEqual(classic);
});

test('a rematch deals from the whole deck again, and does not show which cards were spare', () => {
  const roles = ['thief', 'werewolf', 'villager', 'villager', 'villager'];
  draftFrom(
    savedGame({ rules: 'werewolf', roles, spare: ['seer', 'werewolf'] }),
    NAMES.slice(0, 5)
  );
  expect(deckOfDraft(draft)).toEqual({ thief: 1, werewolf: 2, seer: 1, villager: 1 });
  expect(draft.spare).toEqual([]);
});

test('a chosen spare gives way when its role joins the deck, and none is left without a Thief', () => {
  draft.spare = ['fox', 'werewolf'];
  expect(realSparesOfDraft(draft)).toEqual([]);
  countRole('thief', 1);
  countRole('fox', 1);
  expect(realSparesOfDraft(draft)).toEqual(['witch', 'cupid']);
});

test('with real cards a host is told the spares, and calls only the cards that were handed out', () => {
  const roles = ['sister', 'werewolf', 'thief', 'villager', 'father', 'sister'];
  const deal = faceDown(rules, { rules: 'werewolf', roles, spare: ['fox', 'werewolf'] });
  const live = sit({ ...deal, deal: 'cards' });
  expect(realCardsView(live).spare.map(({ id }) => id)).toEqual(['fox', 'werewolf']);
  const calls = Object.entries({ thief: [3], sister: [1, 6], father: [5], werewolf: [2] });
  const night = through(
    live,
    ...calls.map(([role, seats]) => ({ type: 'identify', role, seats }))
  ).at(-1);
  expect([gameIn(night).roles, stepIn(night).awaits]).toEqual([roles, 'steal']);
});

test.each(['cards', 'tablet'])("tonight's lines have every role that is called (%s)", (deal) =>
  inLanguage('en', () => {
    start({ rules: 'werewolf', deck: { werewolf: 2, thief: 1, seer: 1 }, deal });
    draft.spare = ['fox', 'villager'];
    const texts = tonightsLines(draft).map(({ text }) => text);
    expect(texts).toEqual(expect.arrayContaining(['Thief', 'Seer']));
    expect(texts.includes('Fox')).toBe(deal === 'cards');
  })
);

test('set-up names the roles that stop the device being passed round, only where that is chosen', () => {
  const unfit = (fields) =>
    rolesNeedingClosedEyes({ ...draft, moderator: 'tablet', night: 'round', ...fields });
  expect(unfit()).toEqual([]);
  countRole('hound', 1);
  expect(unfit().map(({ id }) => id)).toEqual(['hound']);
  expect([unfit({ night: 'middle' }), unfit({ moderator: 'host' })]).toEqual([[], []]);
});

test('the base game is listed first, and the roles that can win alone apart', () => {
  const ids = (roles) => roles.map(({ id }) => id).join(' ');
  expect(ids(rules.roles.filter(({ isExtra }) => !isExtra))).toBe(
    'werewolf villager seer witch hunter cupid girl thief'
  );
  expect(ids(bySide(rules.roles, rules.endings, () => true).at(-1).members)).toBe(
    'angel piper whitewolf'
  );
});

// The file is as the last version with that preset wrote and showed it, and is never changed.
test.each([
  ['draft', () => start(village.draft)],
  ['favourite', () => useFavourite(readFavourites([village.favourite])[0], [], [])],
  ['game', () => draftFrom(village.game, names)]
])("a %s with Classic's retired Village preset opens as before, and grows", (_, open) => {
  open();
  expect(optionsOfDraft(draft)).toEqual(village.shown.options);
  for (const [players, deck] of Object.entries(village.shown.decks))
    expect(deckOfDraft({ ...draft, names: NAMES.slice(0, players) })).toEqual(deck);
});
