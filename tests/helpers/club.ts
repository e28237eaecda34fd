import { standingOf } from '../../src/lib/record/standing';
import { rulesOf } from '../../src/lib/machines/game/ruleSets';
import { seeded, shuffled } from '../../src/lib/engine/chance';
import { cardsOf } from '../../src/lib/engine/deck';

import { savedGame } from './games';

/** A saved game that these moves finish, with its outcome. */
export function finishedGame(fields) {
  const record = savedGame(fields);
  const { result, deaths } = standingOf(record).standing;
  if (!result) throw new Error('These moves do not end the game');
  return { ...record, status: 'finished', outcome: { result, deaths } };
}

/** A finished game with a seeded deal and seeded moves. */
export function playedGame(seed, { rules = 'azerbaijani', players = 12, ...fields } = {}) {
  const draw = seeded(seed);
  const { begin, deckFor, players: chance } = rulesOf({ rules });
  const roles = shuffled(cardsOf(deckFor(players)), draw);
  const moves = [];
  const { result, deaths } = chance.playRandomly(
    begin({ rules, options: {}, roles }),
    draw,
    (move) => moves.push(move)
  );
  const outcome = { result, deaths: deaths.map(({ seat, cause }) => ({ seat, cause })) };
  const finished = { id: `game-${seed}`, status: 'finished', outcome };
  return savedGame({ rules, roles, moves, ...finished, ...fields });
}

/** Mafia, Doctor and two Citizens: the Doctor saves seat 3, and the town votes the Mafia out. */
export const shortGame = (fields = {}) =>
  finishedGame({
    rules: 'classic',
    players: 4,
    moves: [
      { type: 'attack', target: 3 },
      { type: 'save', target: 3 },
      { type: 'vote', tally: { 1: 3, 2: 1 } }
    ],
    ...fields
  });
