import { t } from '../messages/index.svelte';
import { timestamp, wait } from '../platform/time';
import { readFile, sizeFault, type Contents } from '../record/file';
import { ImportPlan, type ImportedGame } from '../record/importPlan';
import { keepingMarks } from '../record/marks';

import { asSaved } from '../record/record';

import { fault, type Fault } from '../engine/faults';
import { importSetUps } from '../setup/favourites';
import { allGames, putGame } from '../storage/games';
import { importRoster } from '../club/roster';
import { giveUp, holds, putAway } from '../play/session';
import { changeSettings, readSettings, settings } from '../storage/settings.svelte';
import { store } from '../storage/store';

/** In milliseconds: how long to check games between frames, and how long a large write may take. */
const SLICE = 50;
const PATIENCE = 120_000;

/** How many of the favourites or roles in a report are named. */
const NAMED = 10;

const someOf = (names: readonly string[]): string =>
  [...names.slice(0, NAMED), ...(names.length > NAMED ? ['…'] : [])].join(', ');

export async function openFile(file: File): Promise<{ contents: Contents } | { fault: Fault }> {
  const tooBig = sizeFault(file.size);
  if (tooBig) return { fault: tooBig };
  try {
    return readFile(new Uint8Array(await file.arrayBuffer()));
  } catch (error) {
    return { fault: fault('unreadable', { reason: error instanceof Error ? error.message : '' }) };
  }
}

/** Finds what importing these games would do. It rejects if the store can't be read. */
export async function survey(
  games: readonly unknown[],
  onProgress: (done: number) => void,
  signal: AbortSignal
): Promise<ImportPlan> {
  const plan = new ImportPlan(await allGames());
  let sliceEnds = performance.now() + SLICE;
  for (const [index, game] of games.entries()) {
    plan.add(game);
    if (performance.now() < sliceEnds) continue;
    onProgress(index + 1);
    await wait(0);
    if (signal.aborted) break;
    sliceEnds = performance.now() + SLICE;
  }
  return plan;
}

/** Writes all of the games or none, and gives how many. Only `replacing` may overwrite anything. */
export async function importGames(
  fresh: readonly ImportedGame[],
  replacing: readonly ImportedGame[]
): Promise<number> {
  const replaced = new Set(replacing.map(({ id }) => id));
  if ([...replaced].some(holds)) await putAway();
  const imported = await store.write(
    ['games', 'summaries'],
    async (transaction) => {
      const games = transaction.objectStore('games');
      let count = 0;
      for (const game of [...fresh, ...replacing]) {
        const { id } = game;
        const row = await games.get(id);
        // Another window may have imported it since the preview.
        if (row && !replaced.has(id)) continue;
        const record = keepingMarks(asSaved(game, id, timestamp()), row?.record);
        await putGame(transaction, record, row);
        count++;
      }
      return count;
    },
    PATIENCE
  );
  for (const id of replaced) giveUp(id);
  return imported;
}

/** Adds a backup's roster, favourites and own roles, and says what came of it, a sentence to a fact. */
export async function importPeople(contents: Contents): Promise<string[]> {
  const people = await importRoster(contents.roster);
  const { added, clashing, unreadable, shortened, roles } = await importSetUps(contents.settings);
  const lost = people.unreadable + unreadable;
  const names = someOf(clashing);
  return [
    people.added > 0 ? t('import.peopleAdded', { added: people.added }) : t('import.noPeople'),
    added > 0 ? t('import.favouritesAdded', { added }) : t('import.noFavourites'),
    ...(names ? [t('import.favouritesClash', { names })] : []),
    ...(shortened > 0 ? [t('import.favouritesCut', { shortened })] : []),
    ...(lost > 0 ? [t('import.entriesLost', { lost })] : []),
    ...(roles.added > 0 ? [t('own.imported', { added: roles.added })] : []),
    ...(roles.renumbered.length > 0
      ? [t('own.renumbered', { names: someOf(roles.renumbered) })]
      : []),
    ...(roles.leftOut.length > 0 ? [t('own.leftOut', { names: someOf(roles.leftOut) })] : []),
    ...(roles.unreadable > 0 ? [t('own.lost', { lost: roles.unreadable })] : [])
  ];
}

/** The inspector is a third party's page: only the person at this device may switch it on. */
export const importSettings = (contents: Contents): void =>
  changeSettings({ ...readSettings(contents.settings), inspect: settings.inspect });
