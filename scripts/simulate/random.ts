import { dealCards, type DealtCards } from '../../src/lib/engine/capabilities/dealing';
import { isOwn, OWN_PREFIX, type OwnRole } from '../../src/lib/engine/capabilities/ownRoles';
import { drawOne, type Draw } from '../../src/lib/engine/chance';
import { deckOf, filledUp, type Deck } from '../../src/lib/engine/deck';
import type { Setup } from '../../src/lib/engine/game';
import { dealFault } from '../../src/lib/engine/legal';
import { valuesOf, type Declared, type Options } from '../../src/lib/engine/options';
import { roleIn, type RuleSet } from '../../src/lib/engine/ruleSet';
import { rulesOf } from '../../src/lib/machines/game/ruleSets';

/** Most decks get a card or two each of some roles, and the rest of the cards are plain. */
function randomDeck(rules: RuleSet, players: number, draw: Draw): Deck {
  const [main] = rules.adjustableRoles;
  if (!main) return rules.deckFor(players);
  // A third of the decks start from the most commonly used cards.
  const usual = draw(3) === 0 ? rules.deckFor(rules.maxPlayers) : {};
  const first = Object.keys(usual).filter((role) => role !== rules.plainRole);
  let deck = filledUp({ [main]: 1 }, rules.plainRole, players);
  // Own roles count three times, or they would seldom be dealt.
  const roles = rules.adjustableRoles.flatMap((role) =>
    isOwn(role) || role === main ? [role, role, role] : role
  );
  for (let cards = draw(players + 2); cards > 0; cards--) {
    const role = first.splice(draw(first.length || 1), 1)[0] ?? drawOne(roles, draw);
    const count = roleIn(rules, role)?.copies ?? (deck[role] ?? 0) + 1;
    const more = filledUp({ ...deck, [role]: count }, rules.plainRole, players);
    if (!dealFault(rules, more, players)) deck = more;
  }

  const without = filledUp({ ...deck, [main]: 0 }, rules.plainRole, players);
  return draw(4) === 0 && !dealFault(rules, without, players) ? without : deck;
}

const byChance = (declared: Declared, draw: Draw): Options =>
  Object.fromEntries(
    Object.entries(declared).map(([name, option]) => [name, drawOne(valuesOf(option), draw)])
  );

function randomOwnRoles({ ownRoles }: RuleSet, draw: Draw): OwnRole[] {
  if (!ownRoles || draw(2) === 0) return [];
  const sides = ownRoles.traits.side ? valuesOf(ownRoles.traits.side) : [];
  return Array.from({ length: 1 + draw(4) }, (_, index) => {
    const role = {
      id: `${OWN_PREFIX}${index + 1}`,
      name: `Role ${index + 1}`,
      ...ownRoles.fields(byChance(ownRoles.traits, draw))
    };
    // An ability that not every side may have would otherwise be dealt too seldom.
    const onAnySide = [role, ...sides.map((side) => ({ ...role, side }))];
    return onAnySide.find((each) => !ownRoles.fault(each)) ?? [];
  }).flat();
}

/** A fair deal seldom leaves a rare role or two killers spare, so most deals get other spare cards. */
function randomCards(rules: RuleSet, deck: Deck, draw: Draw): DealtCards {
  const { roles, spare } = dealCards(rules, deck, draw);
  if (!spare) return { roles };
  const killers = rules.roles.filter(({ side }) => side.camp === 'killers');
  const box = draw(3) === 0 ? killers : rules.roles;
  for (let tries = draw(20); tries > 0; tries--) {
    const others = spare.map(() => drawOne(box, draw).id);
    if (!rules.dealing?.spareFault(deckOf(roles), others)) return { roles, spare: others };
  }
  return { roles, spare };
}

/** Any legal deal: house rules, own roles, deck and seats all by chance. */
export function randomSetup(id: string, players: number, draw: Draw): Setup {
  const box = rulesOf({ rules: id });
  const options = byChance(box.options, draw);
  const own = randomOwnRoles(box, draw);
  const table = { rules: id, options, ...(own.length > 0 && { customRoles: own }) };
  const rules = rulesOf(table);
  return { ...table, ...randomCards(rules, randomDeck(rules, players, draw), draw) };
}
