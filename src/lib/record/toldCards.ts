// With real cards and no host, each player tells the app their own card.
import * as v from 'valibot';
import type { Setup } from '../engine/game';
import { isFullyDealt } from '../engine/table';
import type { GameRecord } from './record';

export const toldCardsSchema = v.object({
  /** What each seat has told. No screen shows it, and it is emptied when the cards are checked. */
  cards: v.record(v.string(), v.string()),
  /** Whether the cards matched the deck when they were last checked. */
  matched: v.nullable(v.boolean())
});

export type ToldCards = v.InferOutput<typeof toldCardsSchema>;

export const NOTHING_TOLD: ToldCards = { cards: {}, matched: null };

/** Whether the game waits at the deal until the players have told their cards. */
export const awaitsToldCards = ({ moderator }: GameRecord, setup: Setup): boolean =>
  moderator === 'tablet' && !isFullyDealt(setup);
