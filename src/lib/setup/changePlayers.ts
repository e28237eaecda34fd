// Before its first move, a game can go back to set-up. It stays as it is until another is dealt in its place.
import * as v from 'valibot';
import { deleteGame } from '../club/deletion';
import { forgetNewcomers } from '../club/newcomers';
import { ROSTER_TIMEOUT, rosterOrEmpty } from '../club/roster';
import { todaysNames } from '../club/spelling';
import { rulesOf } from '../machines/game/ruleSets';
import { isHeld } from '../platform/locks';
import { within } from '../platform/time';
import { windowStorage } from '../platform/webStorage';
import { giveUp, isOnTable, putAway, recordOnTable } from '../play/session';
import { readProgress, type Progress } from '../record/progress';
import { mayChangePlayers, type SavedGame } from '../record/record';
import { loadGame } from '../storage/games';
import { draft, draftFrom, keepDraft, readDraft } from './draft.svelte';

/** The change is kept in session storage, so that it survives a reload or a visit to the roster. */
const KEY = 'changingPlayers';
const changeSchema = v.object({ game: v.string(), before: v.unknown() });

function change(): v.InferOutput<typeof changeSchema> | undefined {
  const stored = windowStorage.get(KEY);
  return v.is(changeSchema, stored) ? stored : undefined;
}

export const gameBeingChanged = (): string | undefined => change()?.game;

/** Fills the set-up draft from this game. The caller then goes to /setup/. */
export async function startChange(id: string): Promise<void> {
  const record = recordOnTable(id);
  if (!record) return;
  const names = todaysNames(record.players, await rosterOrEmpty());
  windowStorage.set(KEY, { game: record.id, before: draft });
  // A new player may make the game that the table wanted fit, so that wish is kept.
  const wanted = (draft.rules === record.rules && draft.wanted) || undefined;
  draftFrom(record, names);
  Object.assign(draft, { wanted, moderator: record.moderator });
  keepDraft();
}

/** Backing out leaves the game, and the remembered table, as they were. */
export function cancelChange(): void {
  const before = change()?.before;
  if (!before) return;
  Object.assign(draft, { wanted: undefined }, readDraft(before));
  keepDraft();
  windowStorage.set(KEY, null);
}

/** Loads the game, unless it has had its first move, perhaps in another window. */
async function unbegun(id: string): Promise<SavedGame | undefined> {
  const loaded = isOnTable(id)
    ? { record: recordOnTable(id) }
    : await within(ROSTER_TIMEOUT, loadGame(id)).catch(() => null);
  const record = loaded && 'record' in loaded ? loaded.record : undefined;
  return record && mayChangePlayers(record, record.moves) ? record : undefined;
}

export const isStillUnbegun = async (id: string): Promise<boolean> => !!(await unbegun(id));

export type Traces = Pick<Progress, 'redeals' | 'marks'>;

/**
 * Carries a redeal and the marks over to the new game, so that nobody can get a new card unnoticed
 * by changing players. The handover mark is dropped, as the moderator is chosen again.
 */
function tracesOf(record: SavedGame): Traces {
  const { redeals, marks } = readProgress(rulesOf(record), record.progress);
  return { redeals: redeals + 1, marks: marks.filter((mark) => mark !== 'handover') };
}

/** Deals a game to replace the one whose players are being changed, and only then deletes the old one. */
export async function inPlaceOfChanged(deal: (traces?: Traces) => Promise<void>): Promise<void> {
  const id = gameBeingChanged();
  windowStorage.set(KEY, null);
  const old = id && (await unbegun(id));
  if (!old) return deal();
  if (isOnTable(old.id)) await putAway();
  // Another window has opened the old game, so that game and its people are kept.
  if (await isHeld(old.id)) return deal(tracesOf(old));
  // Tidying up never keeps a game from being dealt.
  await forgetNewcomers(old.id).catch(() => {});
  await deal(tracesOf(old));
  giveUp(old.id);
  await within(ROSTER_TIMEOUT, deleteGame(old.id)).catch(() => {});
}

/** Fills the set-up draft with this game's players. The caller then goes to /setup/. */
export async function startRematch(id: string): Promise<void> {
  const record = recordOnTable(id);
  if (record) draftFrom(record, todaysNames(record.players, await rosterOrEmpty()));
}
