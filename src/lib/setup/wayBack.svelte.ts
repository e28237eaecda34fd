// A preset, a favourite or a piece of advice replaces many choices at one tap. This keeps what the table had.
import type { OwnRole } from '../engine/capabilities/ownRoles';
import { windowStorage } from '../platform/webStorage';
import { isSame } from '../record/versions/edits';
import { isObject } from '../record/moves';
import { draft, readDraft, type Draft } from './draft.svelte';
import { withKeptRoles } from './keptVersions';

interface Replaced {
  readonly before: Draft;
  /** The draft just after the tap. This is missing after going back. */
  readonly after?: Draft;
}

const KEY = 'replacedChoices';

function stored(): Replaced | null {
  const value = windowStorage.get(KEY);
  if (!isObject(value)) return null;
  const after = value.after ? readDraft(value.after) : undefined;
  return { before: readDraft(value.before), after };
}

let replaced = $state.raw(stored());

function remember(now: Replaced | null): void {
  replaced = now;
  windowStorage.set(KEY, now);
}

const copyOfDraft = (): Draft => readDraft($state.snapshot(draft));

/** A draft without its players, for comparing. A game that the app picked does not count as a choice. */
const choicesOf = (table: Draft): object => ({
  ...table,
  rules: table.wanted || table.rules,
  wanted: null,
  names: null
});

const hasSameChoices = (one: Draft, other: Draft | undefined): boolean =>
  !!other && isSame(choicesOf(one), choicesOf(other));

/** Going back also removes the names that a favourite brought, unless they have been edited since. */
const tableToGoBackTo = ({ before, after }: Replaced, now: Draft): Draft =>
  isSame(after?.names, now.names) ? before : { ...before, names: now.names };

/**
 * Makes a change that may replace the table's choices. After several in a row, the way back leads to
 * before the first. Pass `false` for a change that is known to lose nothing.
 */
export function replaceChoices(change: () => void, mayLoseAChoice = true): void {
  const before = copyOfDraft();
  change();
  const after = copyOfDraft();
  if (replaced && hasSameChoices(before, replaced.after))
    remember({ before: tableToGoBackTo(replaced, before), after });
  else if (mayLoseAChoice && !hasSameChoices(before, after)) remember({ before, after });
}

export const hasWayBack = (): boolean =>
  !!replaced && !hasSameChoices(copyOfDraft(), replaced.before);

/** Restores the replaced choices. Any edits made since become the new way back, so nothing is lost. */
export function goBack(kept: readonly OwnRole[]): void {
  if (!replaced) return;
  const now = copyOfDraft();
  Object.assign(draft, { wanted: undefined }, withKeptRoles(tableToGoBackTo(replaced, now), kept));
  remember(hasSameChoices(now, replaced.after) ? null : { before: now });
}

export const forgetWayBack = (): void => remember(null);
