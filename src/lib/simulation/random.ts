import { rulesOf, RULE_SETS } from '../rules';
import { cardsOf, drawOne, shuffled, withCitizens, type Deck, type Draw } from '../rules/deck';
import type { Game, RulesId, Seat, Setup } from '../rules/game';
import { dealFault } from '../rules/legal';
import { isPick, mayPickNobody, type DecisionType, type Move, type Tally } from '../rules/moves';
import type { RuleSet } from '../rules/ruleSet';
import { living } from '../rules/table';
import { nextVoter } from '../rules/votes';

function randomDeck(rules: RuleSet, players: number, draw: Draw): Deck {
  const counts = rules.adjustableRoles.map((role) => [role, draw(Math.ceil(players / 5) + 2)]);
  const deck = withCitizens(Object.fromEntries(counts), players);
  return dealFault(rules, deck, players) ? rules.deckFor(players) : deck;
}

/** Any legal deal: house rules, deck and seats all by chance. */
export function randomSetup(id: RulesId, players: number, draw: Draw): Setup {
  const rules = RULE_SETS[id];
  const options = Object.fromEntries(
    Object.keys(rules.options).map((option) => [option, draw(2) === 0])
  );
  return { rules: id, options, roles: shuffled(cardsOf(randomDeck(rules, players, draw)), draw) };
}

function randomTally(game: Game, candidates: readonly Seat[], draw: Draw): Tally {
  const voters = living(game).length;
  const tally: Record<string, number> = {};
  for (let left = rulesOf(game).compulsoryVote ? voters : draw(voters + 1); left > 0; left--) {
    const seat = drawOne(candidates, draw);
    tally[seat] = (tally[seat] ?? 0) + 1;
  }
  return tally;
}

/** A legal answer to the move that a game waits for. It plays to reach odd corners, not to win. */
export function randomAnswer(game: Game, awaited: DecisionType, draw: Draw): Move {
  const targets = shuffled(rulesOf(game).targets(game, awaited), draw);
  const [first = 0, second = 0] = targets;
  if (awaited === 'attack' && game.roles.includes('child') && draw(4) === 0)
    return { type: 'catch', target: first };
  if (mayPickNobody(awaited))
    return { type: awaited, target: first === 0 || draw(6) === 0 ? null : first };
  if (isPick(awaited)) return { type: awaited, target: first };
  if (awaited === 'publish') return { type: awaited, tell: draw(2) === 0 };
  if (awaited === 'pair') return { type: awaited, seats: [first, second] };
  if (awaited === 'vote')
    return { type: awaited, tally: randomTally(game, targets.slice(0, 3), draw) };
  return { type: 'suspects', seats: targets.slice(0, draw(4)) };
}

/** Now and then, a move that does not answer the step: a nomination, or conduct. It may well be illegal. */
export function randomInterruption(game: Game, draw: Draw): Move | null {
  const seat = draw(game.roles.length) + 1;
  const by = nextVoter(game);
  const roll = draw(200);
  if (roll < 4) return { type: 'expel', target: seat, reason: roll < 2 ? 'oath' : 'left' };
  if (roll < 6) return { type: 'showCard', by: seat };
  if (roll < 8) return { type: 'signal', by: seat };
  return by && roll < 100 ? { type: 'nominate', by, target: draw(5) === 0 ? null : seat } : null;
}
