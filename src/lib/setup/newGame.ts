import { noteNewcomers } from '../club/newcomers';
import { rememberPlayers } from '../club/roster';
import { dealCards } from '../engine/capabilities/dealing';
import { canPassRound } from '../engine/capabilities/passedRound';
import { rulesOf } from '../machines/game/ruleSets';
import { fairDraw, randomId } from '../platform/chance';
import { timestamp } from '../platform/time';
import { requestResume } from '../play/resumeRequest';
import { openDealtGame } from '../play/session';
import { NEWEST_FORMAT } from '../record/format';
import { asSaved, type SavedGame } from '../record/record';
import type { Summary } from '../record/summary';
import { settings } from '../storage/settings.svelte';
import { lastPlayed, unfinishedGame } from '../storage/store';
import { unsaved } from '../storage/unsaved.svelte';
import { inPlaceOfChanged, type Traces } from './changePlayers';
import {
  deckOfDraft,
  moderatorOfDraft,
  optionsOfDraft,
  ownRolesOfDraft,
  realSparesOfDraft,
  type Draft
} from './draft.svelte';
import { forgetSpareNames } from './seating';
import { forgetWayBack } from './wayBack.svelte';

/** The game played last, if it is not over. An older one was set aside when a later one was dealt. */
export async function gameUnderWay(): Promise<Summary | undefined> {
  const inMemory = unsaved.games.at(-1);
  if (inMemory) return inMemory.status === 'playing' ? inMemory : undefined;
  const [game, last] = await Promise.all([unfinishedGame(), lastPlayed()]).catch(() => []);
  return game?.id === last ? game : undefined;
}

/** Deals a checked draft, and puts it on the table. Call this inside the tap, then go to /play/. */
export async function dealGame(draft: Draft): Promise<void> {
  const id = randomId();
  requestResume(id);
  // Asks the browser not to clear saved games when space runs low.
  void navigator.storage?.persist?.().catch(() => {});

  await inPlaceOfChanged(async (traces) => openDealtGame(await recordFor(draft, id, traces)));
  forgetWayBack();
  forgetSpareNames();
}

async function recordFor(draft: Draft, id: string, traces?: Traces): Promise<SavedGame> {
  const newcomers: string[] = [];
  const players = await rememberPlayers(draft.names, () => {
    const person = randomId();
    newcomers.push(person);
    return person;
  });
  noteNewcomers(id, newcomers);
  const rules = rulesOf(draft);
  const deal = rules.realCards ? draft.deal : 'tablet';
  const { roles: cards, spare } =
    deal === 'cards'
      ? { roles: [], spare: realSparesOfDraft(draft) }
      : dealCards(rules, deckOfDraft(draft), fairDraw);
  const customRoles = ownRolesOfDraft(draft);
  return asSaved(
    {
      format: NEWEST_FORMAT,
      rules: draft.rules,
      options: optionsOfDraft(draft),
      ...(customRoles.length > 0 && { customRoles }),
      players: players.map((player, index) => ({ ...player, role: cards[index] ?? null })),
      ...(deal === 'cards' && rules.adjustableRoles.length > 0 && { deck: deckOfDraft(draft) }),
      ...(!!spare?.length && { spare }),
      moves: [],
      moderator: moderatorOfDraft(draft),
      deal,
      progress: {
        ...traces,
        ...Object.fromEntries(
          Object.keys(rules.customs).map((custom) => [custom, settings[custom] === true])
        ),
        passedRound:
          moderatorOfDraft(draft) === 'tablet' &&
          draft.night === 'round' &&
          canPassRound(rules, deckOfDraft(draft))
      }
    },
    id,
    timestamp()
  );
}
