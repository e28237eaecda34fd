import { fairDraw, randomId } from '../platform/chance';
import { tidyName } from '../record/names';
import { inLowestFormat } from '../record/format';
import { asSaved } from '../record/record';
import { shuffled } from '../engine/chance';
import { cardsOf } from '../engine/deck';
import { rulesOf } from '../machines/ruleSets';
import { timestamp } from '../platform/time';
import { deckOfDraft, mayUseRealCards, optionsOfDraft, type Draft } from './draft.svelte';

import { rememberPlayers } from '../club/roster';
import { seat } from '../play/session';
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
  const rules = rulesOf(draft);
  const record = asSaved(
    inLowestFormat(rules, {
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
      progress: Object.fromEntries(
        Object.keys(rules.customs).map((custom) => [custom, settings[custom] === true])
      )
    }),
    id,
    timestamp()
  );
  await seat(record);
}
