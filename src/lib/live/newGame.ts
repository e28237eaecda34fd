import { fairDraw, randomId } from '../platform/chance';
import { tidyName } from '../record/names';
import { FORMAT } from '../record/record';
import { resume } from '../record/sitting';
import { cardsOf, shuffled } from '../rules/deck';
import { deckOfDraft, mayUseRealCards, optionsOfDraft, type Draft } from './draft.svelte';
import { asSaved } from './games';
import { rememberPlayers } from './roster';
import { session } from './session.svelte';
import { settings } from './settings.svelte';
import { want } from './wanted';

/** Deals a checked draft, and puts it on the table. Call it inside the tap, then go to /play/. */
export async function dealGame(draft: Draft): Promise<void> {
  const id = randomId();
  want(id);
  // Asks the browser not to clear saved games when space runs low.
  void navigator.storage?.persist?.().catch(() => {});

  const people = await rememberPlayers(draft.names);
  const deal = mayUseRealCards(draft) ? draft.deal : 'tablet';
  const cards = deal === 'cards' ? [] : shuffled(cardsOf(deckOfDraft(draft)), fairDraw);
  const record = asSaved(
    {
      format: FORMAT,
      rules: draft.rules,
      options: optionsOfDraft(draft),
      players: draft.names.map((name, index) => ({
        name: tidyName(name),
        role: cards[index] ?? null,
        ...(people[index] && { personId: people[index] })
      })),
      moves: [],
      moderator: draft.moderator,
      deal,
      progress: { namesLovers: settings.namesLovers }
    },
    id
  );
  await session.seat(resume(record).sitting);
}
