import { describe, expect, test } from 'vitest';
import { canPassRound } from '../../../src/lib/engine/capabilities/passedRound';
import { seeded } from '../../../src/lib/engine/chance';
import { deckOf, deckSize } from '../../../src/lib/engine/deck';
import { dealFault } from '../../../src/lib/engine/legal';
import { rules } from '../../../src/lib/games/werewolf';
import { oddsOf } from '../../../src/lib/simulation/balance';
import { fairerDeck, favouredSide, isFair } from '../../../src/lib/simulation/fairer';
import { seeds } from '../../helpers/seeds';

const EVERY_SIZE = Array.from({ length: 27 }, (_, index) => index + 4);

describe.each(rules.presets)('the preset $id', ({ options, deckFor }) => {
  test('fits every table, and can be passed round', () => {
    for (const players of EVERY_SIZE) {
      const deck = deckFor(players);
      expect(deckSize(deck)).toBe(players);
      expect(dealFault(rules, deck, players)).toBeNull();
      expect(canPassRound(rules, deck)).toBe(true);
    }
  });

  test.each(seeds([13], EVERY_SIZE))('is fair for %i players', (players) =>
    expect(isFair(rules, oddsOf({ rules, options, deck: deckFor(players) }))).toBe(true)
  );
});

test.each([
  ['angel', { werewolf: 1, angel: 1, villager: 2 }],
  ...seeds([], [['piper', { werewolf: 2, piper: 1, seer: 1, villager: 4 }]])
])('where the %s wins most, the fairer deck is one without that card', (role, deck) => {
  const deal = { rules, options: {}, deck };
  const odds = oddsOf(deal);
  expect(favouredSide(rules, odds)).toBe(role);
  const fairer = fairerDeck(deal, odds).deck;
  expect(fairer[role] ?? 0).toBe(0);
  expect(dealFault(rules, fairer, deckSize(deck))).toBeNull();
  expect(canPassRound(rules, fairer)).toBe(true);
});

test('the odds with real cards are for the spare cards that the table chose', () => {
  const deck = { werewolf: 1, thief: 1, villager: 6 };
  const wolvesWith = (spare) => oddsOf({ rules, options: {}, deck, spare }, 400).shares.wolves;
  expect(wolvesWith(['werewolf', 'werewolf'])).toBeGreaterThan(wolvesWith(['seer', 'witch']) + 0.2);
});

test('every deal with a Thief is one that the reader accepts', () => {
  const deck = { thief: 1, werewolf: 1, angel: 1, sister: 2, seer: 1 };
  const { deal, sparesBeside, spareFault, deckOf: deckFrom } = rules.dealing;
  for (let seed = 0; seed < 100; seed++) {
    const cards = deal(deck, seeded(seed));
    expect(dealFault(rules, deckOf(cards.roles), 6)).toBeNull();
    expect(spareFault(deckOf(cards.roles), cards.spare)).toBeNull();
    expect(deckFrom(cards)).toEqual({ ...deck, villager: 0 });
    expect(spareFault(deck, sparesBeside(deck))).toBeNull();
  }
});
