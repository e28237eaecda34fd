// The deal with real cards. All of it is made from the deck alone, so it can show nothing that a player has told.
import type { Role } from '../engine/cards';
import { cardsOf } from '../engine/deck';
import { roleIn, ruleOnCard } from '../engine/ruleSet';
import { cardsTold, isTellingCards } from '../flow/dealing';
import { rulesOf } from '../machines/game/ruleSets';
import type { Key, Text } from '../messages/keys';
import type { LiveGame } from '../record/liveGame';
import { heldDeck } from './table';
import { lessonFor, nightWay } from './teaching';

export interface DeckCard {
  readonly role: Role;
  readonly count: number;
  readonly rule: Text;
  /** What its holder does on the first night. */
  readonly tasks: readonly Key[];
}

export interface RealCardsView {
  readonly kind: 'realCards';
  readonly deck: readonly DeckCard[];
  /** The table named these at set-up, so they are no secret. Nobody is dealt them. */
  readonly spare: readonly Role[];
  readonly hasLesson: boolean;
  /** How many players have told the app their card, or `null` where a host will learn the cards. */
  readonly told: number | null;
}

export function realCardsView(live: LiveGame): RealCardsView {
  const { setup } = live.position;
  const rules = rulesOf(setup);
  const counts = heldDeck(setup);
  const cards = cardsOf(counts);
  // A first night's task depends on no other seat, so any deal of this deck gives it.
  const game = rules.begin({ ...setup, roles: cards });
  const deck = rules.roles
    .filter(({ id }) => counts[id])
    .map((role) => ({
      role,
      count: counts[role.id] ?? 0,
      rule: ruleOnCard(rules, role, game.options),
      tasks: rules.teaching?.firstNight(game, cards.indexOf(role.id) + 1, nightWay(live)) ?? []
    }));
  const told = isTellingCards(live) ? cardsTold(live) : null;
  const spare = (setup.spare ?? []).flatMap((id) => roleIn(rules, id) ?? []);
  return { kind: 'realCards', deck, spare, hasLesson: lessonFor(live).length > 0, told };
}
