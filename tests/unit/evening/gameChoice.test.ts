import { beforeEach, expect, test, vi } from 'vitest';
import { dealFault } from '../../../src/lib/engine/legal';
import { rulesOf } from '../../../src/lib/machines/game/ruleSets';
import { loadMessages } from '../../../src/lib/messages/index.svelte';
import { countRole } from '../../../src/lib/setup/deck';
import { deckOfDraft, draft, draftFrom, readDraft } from '../../../src/lib/setup/draft.svelte';
import { favouriteOf, useFavourite } from '../../../src/lib/setup/favourites';
import { chooseGame, fitGame } from '../../../src/lib/setup/gameChoice';
import { clearNames, countSeats, seatAnother } from '../../../src/lib/setup/seating';
import { NAMES, savedGame } from '../../helpers/games';

function gameAt(players) {
  draft.names = NAMES.slice(0, players);
  fitGame();
  return draft.rules;
}

vi.stubGlobal('document', { documentElement: {} });

beforeEach(async () => {
  await loadMessages('az');
  Object.assign(draft, readDraft({ wanted: '' }));
  clearNames();
});

test('from the fourth name to the thirtieth, a newcomer always has a game that can be dealt', () => {
  for (const [index, name] of NAMES.slice(0, 30).entries()) {
    seatAnother(name);
    fitGame();
    const players = index + 1;
    expect(draft.names).toHaveLength(players);
    expect(draft.rules).toBe(players >= 8 && players <= 20 ? 'azerbaijani' : 'classic');
    expect(!dealFault(rulesOf(draft), deckOfDraft(draft), players)).toBe(players >= 4);
  }
});

test.each([
  ['az', 'azerbaijani'],
  ['en', 'classic'],
  ['mk', 'classic'],
  ['ru', 'classic']
])('the default game in %s is %s', async (language, game) => {
  await loadMessages(language);
  expect([readDraft({}).rules, gameAt(10)]).toEqual([game, game]);
});

test("the table's own choice comes back when it fits, even after a reload", () => {
  gameAt(7);
  chooseGame('sport');
  expect([draft.rules, draft.names.length]).toEqual(['classic', 7]);
  Object.assign(draft, readDraft(JSON.parse(JSON.stringify(draft))));
  expect([9, 10, 11, 2, 10].map(gameAt)).toEqual([
    'azerbaijani',
    'sport',
    'azerbaijani',
    'sport',
    'sport'
  ]);
});

test("changing a game's deck chooses that game, and so does a favourite", () => {
  gameAt(7);
  const favourite = favouriteOf('Friday', JSON.parse(JSON.stringify(draft)), []);
  countRole('mafia', 2);
  expect(gameAt(12)).toBe('classic');
  chooseGame('sport');
  useFavourite(favourite, [], []);
  expect(gameAt(10)).toBe('classic');
});

test('only seats with no name give way to a game, and a count that was asked for stays', () => {
  chooseGame('sport');
  expect([draft.rules, draft.names.length]).toEqual(['sport', 10]);
  countSeats(12);
  seatAnother('Ana');
  expect(draft.names).toHaveLength(12);
  chooseGame('sport');
  expect(draft.names).toEqual(['Ana', ...Array(9).fill('')]);
  gameAt(11);
  chooseGame('sport');
  expect(draft.names).toEqual(NAMES.slice(0, 11));
});

test('a game whose real cards are not known yet gives set-up its deck', () => {
  const game = savedGame({ rules: 'classic', players: 7 });
  const players = game.players.map((player) => ({ ...player, role: null }));
  draftFrom({ ...game, players, deal: 'cards', deck: { mafia: 2, citizen: 5 } }, NAMES.slice(0, 7));
  expect(deckOfDraft(draft)).toEqual({ mafia: 2, citizen: 5 });
});
