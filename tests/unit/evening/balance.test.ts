import { describe, expect, test } from 'vitest';
import { replay, skipAnnouncements } from '../../../src/lib/record/position';
import { RULE_SETS, rulesOf } from '../../../src/lib/machines/game/ruleSets';
import { deckSize, filledUp } from '../../../src/lib/engine/deck';

import { dealFault } from '../../../src/lib/engine/legal';
import { oddsOf } from '../../../src/lib/simulation/balance';
import { fairerDeck, favouredSide, isFair, leanOf } from '../../../src/lib/simulation/fairer';
import { seeded } from '../../../src/lib/engine/chance';
import { randomSetup } from '../../../scripts/simulate/random';

import { seeds } from '../../helpers/seeds';
import { PUBLISHED } from '../../../scripts/balance/published';

const withCitizens = (deck, players) => filledUp(deck, 'citizen', players);
const classic = (players, deck) => ({
  rules: rulesOf({ rules: 'classic' }),
  options: {},
  deck: withCitizens(deck, players)
});
const CLASSIC = rulesOf({ rules: 'classic' });
const lean = (odds) => leanOf(CLASSIC, odds);
const adviceOn = (deal) => fairerDeck(deal, oddsOf(deal));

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

describe.each(CLASSIC.presets)('the preset $id', ({ id, options, deckFor }) => {
  // No count of the Mafia is fair at these sizes, so set-up advises another change.
  const leaning = { classic: [6, 7], city: [7], village: [] }[id];
  const dealFor = (players) => ({ rules: CLASSIC, options, deck: deckFor(players) });
  const everySize = Array.from({ length: 27 }, (_, index) => index + 4);
  const sizes = seeds([4, 13, 25], everySize).filter((players) => !leaning.includes(players));

  test.each(sizes)('is fair for %i players', (players) => {
    expect(isFair(CLASSIC, oddsOf(dealFor(players)))).toBe(true);
  });

  for (const players of seeds([], leaning))
    test(`is one tap from a fair deck for ${players} players`, () => {
      expect(isFair(CLASSIC, adviceOn(dealFor(players)).odds)).toBe(true);
    });
});

describe('a fairer deck', () => {
  test.each([
    [12, { mafia: 2 }],
    [12, { mafia: 5 }],
    [20, { mafia: 9, doctor: 1 }],
    [16, { mafia: 1, officer: 3, doctor: 1 }]
  ])('for %i players with %o is legal, and fairer in a fresh sample too', (players, cards) => {
    const deal = classic(players, cards);
    const { deck } = adviceOn(deal);
    expect(deckSize(deck)).toBe(players);
    expect(dealFault(CLASSIC, deck, players)).toBeNull();
    expect(lean(oddsOf({ ...deal, deck }, 1000, 7))).toBeLessThan(lean(oddsOf(deal, 1000, 7)));
  });

  test('has fewer Maniacs where they win most, shows what it promised, and needs no more advice', () => {
    const town = { doctor: 1, officer: 1, cupid: 1, child: 1 };
    const { deck, odds } = adviceOn(classic(12, { maniac: 3, mafia: 2, ...town }));
    expect(deck).toEqual(withCitizens({ maniac: 1, mafia: 2, ...town }, 12));
    const taken = classic(12, { mafia: 2, ...town, maniac: 1 });
    expect(oddsOf(taken)).toEqual(odds);
    expect(fairerDeck(taken, odds)).toBeNull();
  });

  test('gives a town that is behind a role that it lacks, where a Mafia card is too much', () => {
    const { deck } = adviceOn(classic(5, { mafia: 1, doctor: 1 }));
    expect(deck).toMatchObject({ mafia: 1, doctor: 1, citizen: 2 });
  });

  test('is not offered for an even deck, or for a fixed one', () => {
    const even = classic(12, rulesOf({ rules: 'classic' }).deckFor(12));
    expect(fairerDeck(even, oddsOf(even))).toBeNull();
    const rules = rulesOf({ rules: 'azerbaijani' });
    const fixed = { rules, options: {}, deck: rules.deckFor(8) };
    expect(fairerDeck(fixed, oddsOf(fixed))).toBeNull();
  });
});
