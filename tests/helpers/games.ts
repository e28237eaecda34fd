import { rulesOf } from '../../src/lib/machines/game/ruleSets';
import { withDefaults } from '../../src/lib/engine/options';
import { NEWEST_FORMAT } from '../../src/lib/record/format';
import { cardsOf, filledUp } from '../../src/lib/engine/deck';

export const NAMES = (
  'Aysel,İlkin,Rəşad,Günay,Orxan,Leyla,Tural,Nərmin,Ѓорѓи,Весна,Борис,Љупчо,Ольга,Дмитрий,Maya,Tom,' +
  'Şəbnəm,Elçin,Ана,Жарко,Катя,Noor,Luca,Inés,Yusuf,Hana,Pavel,Zoë,Kamran,Ивана'
).split(',');

/** Up to the limit of 40 characters, with and without places to break. */
export const LONG_NAMES = NAMES.map(
  (name, index) =>
    [
      `${name} Məmmədəliyeva-Hüseynquliyeva Şəmsəddin`.slice(0, 40).trim(),
      `${name} Константинопольская`,
      `${name}${'Wolfeschlegelsteinhausenbergerdorffwelche'}`.slice(0, 40)
    ][index % 3]
);

/** Tests name seats by their cards, so this deck stays the same when the suggested one is rebalanced. */
function classicDeck(players) {
  const from = (size) => Number(players >= size);
  const town = { doctor: 1, officer: from(6), cupid: from(10), child: from(12) };
  return filledUp({ mafia: Math.floor((players + 2) / 5), ...town }, 'citizen', players);
}

/**
 * A saved game with a usual deck in a known order.
 * Azerbaijani, up to 12: 1 Don, 2 Wolf, 3 Mafioso, 4 Commissar, 5 Mayor, 6 Kamikaze, 7 Traitor, 8 Maniac.
 * Classic, 12: 1 and 2 Mafia, 3 Doctor, 4 Officer, 5 Cupid, 6 Little Child.
 */
export function savedGame({
  rules = 'azerbaijani',
  players = 12,
  names = NAMES,
  roles = undefined,
  ...fields
} = {}) {
  const deckFor = rules === 'classic' ? classicDeck : rulesOf({ rules }).deckFor;
  const cards = roles ?? cardsOf(deckFor(players));
  return {
    format: NEWEST_FORMAT,
    id: 'test-game',
    rules,
    options: withDefaults(rulesOf({ rules }).options),
    players: cards.map((role, index) => ({ name: names[index], role })),
    moves: [],
    startedAt: '2026-03-07T19:00:00.000Z',
    updatedAt: '2026-03-07T19:00:00.000Z',
    status: 'playing',
    moderator: 'host',
    deal: 'tablet',
    ...fields
  };
}
