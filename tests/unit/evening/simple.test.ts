import { expect, test } from 'vitest';
import { seeded } from '../../../src/lib/engine/chance';
import { cardsOf, filledUp } from '../../../src/lib/engine/deck';
import { rulesOf } from '../../../src/lib/machines/game/ruleSets';
import { oddsOf } from '../../../src/lib/simulation/balance';

const dealOf = (cards, customRoles?) => ({
  rules: rulesOf({ rules: 'classic', customRoles }),
  options: {},
  deck: filledUp(cards, 'citizen', 10)
});

/** The moves of 100 games, with the roles in the seats that `cards` lists them in. */
function games(cards) {
  const { rules, deck } = dealOf(cards);
  const fresh = rules.begin({ rules: 'classic', options: {}, roles: cardsOf(deck) });
  return Array.from({ length: 100 }, (_, seed) => {
    const moves = [];
    rules.players.playSimply(fresh, seeded(seed), (move) => moves.push(move));
    return moves;
  });
}

test('an Officer who finds a killer is believed, even about a Miller, and is attacked next', () => {
  const found = games({ officer: 1, miller: 1, mafia: 2 }).filter(
    ([attack, look]) => look.target === 2 && attack.target > 2
  );
  expect(found.length).toBeGreaterThan(3);
  for (const [, , vote, attack] of found)
    expect([vote.tally, attack.target]).toEqual([{ 2: 9 }, 1]);
});

test('the Mafia attack the Officer whom their Don has found', () => {
  const found = games({ officer: 1, don: 1, mafia: 1 }).filter(
    ([attack, seek, , vote]) => seek.target === 1 && attack.target !== 1 && !vote.tally[1]
  );
  expect(found.length).toBeGreaterThan(3);
  for (const moves of found) expect(moves[4]).toEqual({ type: 'attack', target: 1 });
});

test('the Witch cures the first victim, and poisons only after that', () => {
  for (const moves of games({ witch: 1, mafia: 2 })) {
    const [first, second] = moves.filter(({ type }) => type === 'brew');
    expect(first).toEqual({ type: 'brew', heal: true, poison: null });
    if (second) expect(second.poison).toBeGreaterThan(1);
  }
});

test.each([
  ['officer', { side: 'town', ability: 'investigate', self: true }],
  ['vigilante', { side: 'town', ability: 'kill', uses: 2 }],
  ['hunter', { side: 'town', lastShot: true }],
  ['mason', { side: 'town', meets: true }],
  ['lawyer', { side: 'mafia', ability: 'disguise', self: true }]
])('an own role with the traits of the %s wins the same games', (role, traits) => {
  const own = [{ id: 'custom-a', name: 'A', ...traits }];
  const results = ({ rules, deck }) => {
    const fresh = rules.begin({ rules: 'classic', options: {}, roles: cardsOf(deck) });
    const draw = seeded(0);
    return Array.from({ length: 200 }, () => rules.players.playSimply(fresh, draw).result);
  };
  const usual = results(dealOf({ mafia: 1, [role]: 2 }));
  expect(results(dealOf({ mafia: 1, 'custom-a': 2 }, own))).toEqual(usual);
  expect(results(dealOf({ mafia: 1 }))).not.toEqual(usual);
});

test('every third side has its chance', () => {
  const deal = dealOf({ mafia: 2, maniac: 1, jester: 1, cupid: 1, hunter: 1, survivor: 1 });
  const { shares, neutral } = oddsOf({ ...deal, options: { loversWin: true } }, 1000);
  expect(Object.keys(shares).sort()).toEqual(deal.rules.endings.map(({ id }) => id).sort());
  expect(neutral).toBeGreaterThan(0.1);
  expect(neutral).toBeLessThan(0.6);
  expect(oddsOf(dealOf({ mafia: 2 }), 10)).not.toHaveProperty('neutral');
});
