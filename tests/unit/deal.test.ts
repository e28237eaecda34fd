import { afterEach, expect, test, vi } from 'vitest';
import { fairDraw } from '../../src/lib/platform/chance';
import { RULE_SETS, rulesOf } from '../../src/lib/machines/game/ruleSets';
import { shuffled } from '../../src/lib/engine/chance';
import { deckSize } from '../../src/lib/engine/deck';
import { dealFault } from '../../src/lib/engine/legal';

afterEach(() => vi.restoreAllMocks());

test('every run of draws gives a different order, so a fair draw gives a fair deal', () => {
  const orders = new Set();
  for (let run = 0; run < 120; run++) {
    let rest = run;
    const draw = (below) => {
      const drawn = rest % below;
      rest = Math.floor(rest / below);
      return drawn;
    };
    orders.add(shuffled([1, 2, 3, 4, 5], draw).join(''));
  }
  expect(orders.size).toBe(120);
});

test('a draw throws back the values that would favour low numbers', () => {
  // 2³² leaves 1 over when divided by 3, so the very last value has no full run.
  const values = [2 ** 32 - 1, 2 ** 32 - 2];
  vi.spyOn(crypto, 'getRandomValues').mockImplementation(() => Uint32Array.of(values.shift()));
  expect(fairDraw(3)).toBe(2);
});

test.each([
  [8, 1, 0],
  [9, 1, 1],
  [12, 1, 4],
  [13, 2, 4],
  [16, 2, 7],
  [17, 2, 8],
  [18, 3, 8],
  [20, 3, 10]
])('%i Azerbaijani players have %i Mafiosi and %i Citizens', (players, mafioso, citizen) =>
  expect(rulesOf({ rules: 'azerbaijani' }).deckFor(players)).toMatchObject({ mafioso, citizen })
);

test.each(RULE_SETS)('$id offers a legal deck for every table', (rules) => {
  for (let players = rules.minPlayers; players <= rules.maxPlayers; players++) {
    expect(deckSize(rules.deckFor(players))).toBe(players);
    expect(dealFault(rules, rules.deckFor(players), players)).toBeNull();
  }
});
