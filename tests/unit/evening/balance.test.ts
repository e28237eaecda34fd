import { describe, expect, test } from 'vitest';
import { replay, settle } from '../../../src/lib/record/position';
import { RULE_SETS, rulesOf } from '../../../src/lib/machines/ruleSets';
import { deckSize, filledUp } from '../../../src/lib/engine/deck';

import { dealFault } from '../../../src/lib/engine/legal';
import { oddsOf } from '../../../src/lib/simulation/balance';
import { fairerDeck, leadOf } from '../../../src/lib/simulation/fairer';
import { seeded } from '../../../src/lib/engine/chance';
import { randomSetup } from '../../../src/lib/simulation/random';

import { seeds } from '../../helpers/seeds';
import { PUBLISHED } from '../../../scripts/balance/published';

const withCitizens = (deck, players) => filledUp(deck, 'citizen', players);
const classic = (players, deck) => ({
  rules: rulesOf({ rules: 'classic' }),
  options: {},
  deck: withCitizens(deck, players)
});
const lean = (odds) => Math.abs(leadOf(rulesOf({ rules: 'classic' }), odds));

test.each(PUBLISHED)(
  'the town wins as published with $players players and $mafia Mafia, $first first',
  ({ deal, town }) => {
    const games = 5000;
    const error = Math.sqrt((town * (1 - town)) / games);
    const { shares } = oddsOf(deal, games);
    expect(Math.abs(shares.town - town)).toBeLessThan(3 * error);
  }
);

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
      expect(settle(position).snapshot.context.game).toEqual(fast);
    }
  }
);

describe('the nearest fairer deck', () => {
  test.each([
    [12, { mafia: 2 }],
    [12, { mafia: 5 }],
    [20, { mafia: 9, doctor: 1 }],
    [16, { mafia: 1, officer: 3, doctor: 1 }]
  ])('for %i players with %o is legal, and fairer in a fresh sample too', (players, cards) => {
    const deal = classic(players, cards);
    const { deck, role } = fairerDeck(deal, oddsOf(deal));
    expect(deckSize(deck)).toBe(players);
    expect(dealFault(rulesOf({ rules: 'classic' }), deck, players)).toBeNull();
    expect(deck).toEqual(withCitizens({ ...deal.deck, [role]: deck[role] }, players));
    expect(lean(oddsOf({ ...deal, deck }, 2000, 7))).toBeLessThan(lean(oddsOf(deal, 2000, 7)));
  });

  test('never adds a second holder of a role, or touches a third side', () => {
    const offered = [
      classic(8, { mafia: 2, doctor: 1, officer: 1 }),
      classic(7, { mafia: 1, doctor: 1, officer: 1 }),
      classic(12, { mafia: 3, officer: 1, maniac: 1, jester: 1 })
    ].map((deal) => {
      const { role, deck } = fairerDeck(deal, oddsOf(deal));
      return [role, deck[role]];
    });
    expect(offered).toEqual([
      ['witch', 1],
      ['doctor', 0],
      ['mafia', 2]
    ]);
  });

  test('is not offered for an even deck, or for a fixed one', () => {
    const even = classic(12, rulesOf({ rules: 'classic' }).deckFor(12));
    expect(fairerDeck(even, oddsOf(even))).toBeNull();
    const rules = rulesOf({ rules: 'azerbaijani' });
    const fixed = { rules, options: {}, deck: rules.deckFor(8) };
    expect(fairerDeck(fixed, oddsOf(fixed))).toBeNull();
  });
});
