import { dealCards } from '$lib/engine/capabilities/dealing';
import { canPassRound } from '$lib/engine/capabilities/passedRound';
import { seeded } from '$lib/engine/chance';
import { cardsOf } from '$lib/engine/deck';
import { dealFault } from '$lib/engine/legal';
import { rulesOf } from '$lib/machines/game/ruleSets';
import { language } from '$lib/messages/index.svelte';
import { timestamp } from '$lib/platform/time';
import { NEWEST_FORMAT } from '$lib/record/format';
import { asSaved } from '$lib/record/record';
import {
  deckOfDraft,
  optionsOfDraft,
  ownRolesOfDraft,
  realSparesOfDraft,
  type Draft
} from '$lib/setup/draft.svelte';
import { nightScript, passedRoundScript } from '$lib/simulation/nightScript';
import { chosenSpeaker } from '$lib/voice/choice.svelte';
import { linesFor, type Phrase } from '$lib/voice/pieces';

/**
 * The lines that the nights of the game on the set-up page need, or `null` if that game can't be dealt. They come from
 * the deck and never from a deal, so the list tells nothing of who holds which card.
 */
export function tonightsLines(draft: Draft): Phrase[] | null {
  const rules = rulesOf(draft);
  const deck = deckOfDraft(draft);
  if (dealFault(rules, deck, draft.names.length)) return null;
  if (draft.moderator === 'tablet' && draft.night === 'round' && canPassRound(rules, deck)) {
    // A device's voice says the players' names, which recorded seat numbers would replace.
    const seats = chosenSpeaker(language()) ? [] : draft.names.map((_, index) => index + 1);
    return linesFor(passedRoundScript(seats));
  }
  const { roles, spare } =
    draft.deal === 'cards'
      ? { roles: cardsOf(deck), spare: realSparesOfDraft(draft) }
      : dealCards(rules, deck, seeded(0));
  const record = {
    format: NEWEST_FORMAT,
    rules: draft.rules,
    options: optionsOfDraft(draft),
    customRoles: ownRolesOfDraft(draft),
    players: roles.map((role) => ({ name: '', role })),
    spare,
    moves: [],
    // The voice matters most where the app hosts, so that is assumed wherever the game allows it.
    moderator: rules.needsHost ? 'host' : 'tablet'
  } as const;
  return linesFor(nightScript(asSaved(record, 'rehearsal', timestamp())));
}
