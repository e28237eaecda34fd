// The odds and the advice on a deck, which take thousands of games each.
import { describe, expect, test } from 'vitest';
import { PUBLISHED } from '../../scripts/balance/published';
import { deckSize, filledUp } from '../../src/lib/engine/deck';
import { dealFault } from '../../src/lib/engine/legal';
import { rulesOf } from '../../src/lib/machines/game/ruleSets';
import { oddsOf } from '../../src/lib/simulation/balance';
import { fairerDeck, isFair, leanOf } from '../../src/lib/simulation/fairer';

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

describe.each(CLASSIC.presets)('the preset $id', ({ id, options, deckFor }) => {
  // No count of the Mafia is fair at these sizes, so set-up advises another change.
  const leaning = { classic: [6, 7], city: [7] }[id];
  const dealFor = (players) => ({ rules: CLASSIC, options, deck: deckFor(players) });
  const everySize = Array.from({ length: 27 }, (_, index) => index + 4);
  const sizes = everySize.filter((players) => !leaning.includes(players));

  test.each(sizes)('is fair for %i players', (players) => {
    expect(isFair(CLASSIC, oddsOf(dealFor(players)))).toBe(true);
  });

  for (const players of leaning)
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
