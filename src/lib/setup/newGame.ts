import { fairDraw, randomId } from '../platform/chance';
import { tidyName } from '../record/names';
import { FORMAT } from '../record/record';
import { resume } from '../record/liveGame';
import { cardsOf, shuffled } from '../rules/deck';
import { deckOfDraft, mayUseRealCards, optionsOfDraft, type Draft } from './draft.svelte';
import { asSaved } from '../storage/games';
import { rememberPlayers } from '../club/roster';
import { session } from '../play/session.svelte';
import { settings } from '../storage/settings.svelte';
import { requestResume } from '../play/resumeRequest';

/** Deals a checked draft, and puts it on the table. Call it inside the tap, then go to /play/. */
export async function dealGame(draft: Draft): Promise<void> {
  const id = randomId();
  requestResume(id);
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
  await session.seat(resume(record).live);
}
