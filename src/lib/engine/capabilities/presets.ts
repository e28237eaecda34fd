import type { Key } from '../../messages/keys';
import type { Deck } from '../deck';
import type { Options } from '../options';

/** A way that many tables play: a deck for every size of table, and its house rules. */
export interface Preset {
  readonly id: string;
  readonly name: Key;
  /** Those that differ from the default. */
  readonly options: Options;
  deckFor(players: number): Deck;
}

/** A role whose power has nothing to work on. The deck can still be dealt. */
export interface Idle {
  readonly role: string;
  readonly says: Key;
}
