import type { Key } from '../../messages/keys';
import type { Deck } from '../deck';
import type { Options } from '../options';

/** A preset is a way that many tables play. It has a deck for every size of table, and house rules. */
export interface Preset {
  readonly id: string;
  /** These house rules differ from their defaults. */
  readonly options: Options;
  deckFor(players: number): Deck;
}

/** Set-up offers it under this name. */
export type OfferedPreset = Preset & { readonly name: Key };

/** A role is idle if its power has nothing to work on. The deck can still be dealt. */
export interface Idle {
  readonly role: string;
  readonly says: Key;
}
