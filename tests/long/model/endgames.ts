import { gameMachine } from '../../../src/lib/machines/game/wholeChart';
import { rules as azerbaijani } from '../../../src/lib/games/azerbaijani';
import {
  holder,
  isProtected,
  mayAppointVice,
  vice
} from '../../../src/lib/games/azerbaijani/rules/titles';
import { cardsOf } from '../../../src/lib/engine/deck';
import { ROLE_IDS, sideOf } from '../../../src/lib/games/azerbaijani/rules/roles';
import { targetsOf } from '../../../src/lib/engine/moves';
import { dealtTo, living, seatsOf } from '../../../src/lib/engine/table';
import { multisets } from './search';

// The first deck with three Mafiosi holds the survivors of any other.
const table = azerbaijani.begin({
  rules: 'azerbaijani',
  options: {},
  roles: cardsOf(azerbaijani.deckFor(18))
});
const seatOf = (role) => dealtTo(table, role)[0];
const [DON, WOLF, COMMISSAR, MAYOR, KAMIKAZE] = [
  'don',
  'wolf',
  'commissar',
  'mayor',
  'kamikaze'
].map(seatOf);
const DEAD_CITIZEN = dealtTo(table, 'citizen').at(-1);
const BLAST = { type: 'blast', seat: KAMIKAZE };
const REVENGE = { type: 'revenge', seat: WOLF };

/** Every set of five or fewer survivors. The Wolf never outlives the Don. */
const survivors = () =>
  [0, 1, 2, 3, 4, 5]
    .flatMap((size) => multisets(ROLE_IDS, size))
    .map((cards) => cards.map((role, index) => dealtTo(table, role)[index - cards.indexOf(role)]))
    .filter(
      (alive) => !alive.includes(undefined) && (alive.includes(DON) || !alive.includes(WOLF))
    );

/**
 * The last acts that can be due. A Wolf always has someone to name: while he and the Don live, no
 * day or night starts with fewer than five, a night with five has two killers, and one with more has three.
 */
function lastActsDue(alive) {
  const others = alive.filter((seat) => seat !== DON && seat !== WOLF).length;
  return [[], [BLAST], [REVENGE], [BLAST, REVENGE], [REVENGE, BLAST]].filter((due) => {
    if (due.includes(BLAST) && alive.includes(KAMIKAZE)) return false;
    if (due.includes(REVENGE)) return !alive.includes(DON) && others >= due.length;
    return !alive.includes(WOLF) || others >= due.length;
  });
}

function titleSets(alive) {
  const town = alive.filter(
    (seat) => seat !== COMMISSAR && sideOf(table.roles[seat - 1]) === 'town'
  );
  const wards = [DEAD_CITIZEN, ...(alive.includes(MAYOR) ? alive : [])];
  return wards.flatMap((ward) =>
    [null, DEAD_CITIZEN, ...town].map((seat) => [
      { title: 'ward', seat: ward },
      ...(seat ? [{ title: 'vice', seat }] : [])
    ])
  );
}

/** Every death is followed by the aftermath, so that is where any game comes down to five or fewer. */
export function* endgameStarts() {
  const context = gameMachine.config.context;
  const value = { azerbaijani: { playing: { aftermath: 'announcing' } } };
  const announcing = gameMachine.resolveState({ value, context });
  for (const alive of survivors()) {
    const deaths = seatsOf(table)
      .filter((seat) => !alive.includes(seat))
      .map((seat) => ({ seat, cause: 'vote', round: 2 }));
    for (const titles of titleSets(alive))
      for (const lastActs of lastActsDue(alive))
        // An even night and an odd one; after a dawn, and after a vote.
        for (const round of [2, 3])
          for (const tally of [null, {}]) {
            const game = { ...table, deaths, titles, lastActs, round, tally };
            yield { ...announcing, context: { ...context, game } };
          }
  }
}

/** Seats count by what they are, so like players are one case. */
export function endgameKey(game) {
  if (game.result) return 'over';
  const alive = living(game);
  const titles = [holder(game, 'don'), holder(game, 'commissar'), vice(game)];
  const seats = alive.map((seat) =>
    [
      game.roles[seat - 1],
      titles.indexOf(seat),
      isProtected(game, seat),
      game.tally === null && game.suspects.includes(seat),
      ...game.tonight.filter((move) => targetsOf(move).includes(seat)).map(({ type }) => type)
    ].join()
  );
  return [
    // Of the roles with a cadence only the Commissar still wakes, and only while five are alive.
    alive.length === 5 &&
      titles.slice(1).some(Boolean) &&
      [game.round % 2, mayAppointVice(game)].join('/'),
    game.tally !== null,
    game.lastActs.map(({ type }) => type).join('/'),
    seats.sort().join(' ')
  ].join();
}
