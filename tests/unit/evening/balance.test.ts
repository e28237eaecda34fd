import { expect, test } from 'vitest';
import { replay, skipAnnouncements } from '../../../src/lib/record/position';
import { RULE_SETS, rulesOf } from '../../../src/lib/machines/game/ruleSets';
import { filledUp } from '../../../src/lib/engine/deck';
import { oddsOf } from '../../../src/lib/simulation/balance';
import { favouredSide, isFair } from '../../../src/lib/simulation/fairer';
import { seeded } from '../../../src/lib/engine/chance';
import { randomSetup } from '../../../scripts/simulate/random';

import { seeds } from '../../helpers/seeds';

const withCitizens = (deck, players) => filledUp(deck, 'citizen', players);
const classic = (players, deck) => ({
  rules: rulesOf({ rules: 'classic' }),
  options: {},
  deck: withCitizens(deck, players)
});
const CLASSIC = rulesOf({ rules: 'classic' });

test.each(RULE_SETS)(
  'simple players of $id make legal moves, and the chart ends their game the same way',
  ({ id, minPlayers, maxPlayers, begin, players }) => {
    for (let seed = 0; seed < seeds(15, 100); seed++) {
      const draw = seeded(seed);
      const setup = randomSetup(id, minPlayers + draw(maxPlayers - minPlayers + 1), draw);

      const moves = [];
      const fast = players.playSimply(begin(setup), draw, (move) => moves.push(move));
      const { position, refused } = replay(setup, moves);
      expect(refused).toBeNull();
      expect(skipAnnouncements(position).snapshot.context.game).toEqual(fast);
    }
  }
);

test('a deck has the same odds in whatever order its cards were added', () => {
  const one = classic(9, { mafia: 2, doctor: 1, maniac: 1 });
  const other = classic(9, { maniac: 1, witch: 0, doctor: 1, mafia: 2 });
  expect(oddsOf(other, 200)).toEqual(oddsOf(one, 200));
});

test.each([
  [{ town: 0.59, mafia: 0.41 }, true],
  [{ town: 0.39, mafia: 0.61 }, false],
  [{ town: 1 }, false],
  [{ town: 0.39, mafia: 0.4, maniac: 0.21 }, true],
  [{ town: 0.3, mafia: 0.3, maniac: 0.4 }, false]
])('the odds %o are fair: %s', (shares, fair) => {
  expect(isFair(CLASSIC, { games: 1000, shares })).toBe(fair);
});

test.each([
  ['classic', { town: 0.3, mafia: 0.3, maniac: 0.4 }, 'maniac'],
  ['azerbaijani', { clan: 0.55, town: 0.44, draw: 0.01 }, undefined],
  ['azerbaijani', { clan: 0.62, town: 0.37, draw: 0.01 }, 'clan'],
  ['sport', { mafia: 0.45, town: 0.55 }, undefined],
  ['sport', { mafia: 0.35, town: 0.65 }, 'town']
])('in %s, the odds %o favour: %s', (rules, shares, side) => {
  expect(favouredSide(rulesOf({ rules }), { games: 1000, shares })).toBe(side);
});
