import { describe, expect, test } from 'vitest';
import { canPassRound } from '../../../src/lib/engine/capabilities/passedRound';
import { seeded } from '../../../src/lib/engine/chance';
import { deckOf, deckSize } from '../../../src/lib/engine/deck';
import { dealFault } from '../../../src/lib/engine/legal';
import { rules } from '../../../src/lib/games/werewolf';
import { oddsOf } from '../../../src/lib/simulation/balance';
import { isFair } from '../../../src/lib/simulation/fairer';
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

  test.each(seeds([13, 25], EVERY_SIZE))('is fair for %i players', (players) =>
    expect(isFair(rules, oddsOf({ rules, options, deck: deckFor(players) }))).toBe(true)
  );
});

test('every deal with a Thief is one that the reader accepts', () => {
  const deck = { thief: 1, werewolf: 1, angel: 1, sister: 2, seer: 1 };
  const { deal, sparesBeside, spareFault, deckOf: deckFrom } = rules.dealing;
  for (let seed = 0; seed < 100; seed++) {
    const cards = deal(deck, seeded(seed));
    expect(dealFault(rules, deckOf(cards.roles), 6)).toBeNull();
    expect(spareFault(deckOf(cards.roles), cards.spare)).toBeNull();
    expect(deckFrom(cards)).toEqual({ ...deck, villager: 0 });
    expect(spareFault(deck, sparesBeside(deck, seeded(seed)))).toBeNull();
  }
});
