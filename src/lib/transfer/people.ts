// Imports what a backup holds of people and set-ups, and reports it, a sentence to a fact.
import { pastGames } from '../club/club.svelte';
import { roster } from '../club/roster';
import type { OwnRole } from '../engine/capabilities/ownRoles';
import { t } from '../messages/index.svelte';
import type { Contents } from './files/file';
import { isObject } from '../record/moves';
import { nameKey } from '../record/names';
import { readRoster, type Roster } from '../club/people/people';
import type { Summary } from '../record/summary';
import { draft, keepDraft, readDraft, withRoles } from '../setup/draft.svelte';
import { importFavourites } from '../setup/favourites';
import { storedRoles } from '../setup/keptRoles.svelte';
import { readEachRole } from '../setup/ownRoles';
import { isTaken } from '../setup/seating';
import { satTogether } from '../club/people/standings';
import { counting, naming } from './report';
import { joinedRoles } from './roles';
import { joined, type Joined, type NameChange } from './rosters';

const join = (ours: Roster, theirs: Roster, games: readonly Summary[]): Joined =>
  joined(ours, theirs, (ids) => satTogether(games, ours, ids));

/** Finds what importing a backup's roster would do. It rejects if the store can't be read. */
export async function previewPeople(
  contents: Contents
): Promise<{ ours: Roster; after: Joined; isNewDevice: boolean }> {
  const [ours, games] = await Promise.all([roster.load(), pastGames()]);
  const after = join(ours, readRoster(contents.roster), games);
  return { ours, after, isNewDevice: ours.length + games.length === 0 };
}

const arrows = (changes: readonly NameChange[]): string[] =>
  changes.map((change) => change.join(' → '));

/** The preview and the report both say this, since a merge can't be undone. */
export const nameChangesText = (people: Joined): string[] => [
  ...naming('import.renamed', arrows(people.renamed)),
  ...naming('import.merged', arrows(people.merged)),
  ...naming('import.numbered', people.numbered),
  ...naming('import.keptNames', people.keptNames),
  ...naming('import.keptApart', people.keptApart)
];

/** The table being set up has only names, and an old name may now be somebody else's. */
function reseat({ renamed, merged }: Joined): void {
  const now = new Map([...renamed, ...merged].map(([from, to]) => [nameKey(from), to]));
  const names = draft.names.map((name) => now.get(nameKey(name)) ?? name);
  const newNames = new Set(now.values());
  draft.names = names.filter((name, at) => !newNames.has(name) || names.indexOf(name) === at);
}

/** The file's table being set up is taken only if nobody has begun one here. */
function importDraft(theirs: unknown, became: ReadonlyMap<string, OwnRole>): void {
  const isUntouched = !draft.names.some(isTaken) && !draft.deck;
  const table = isUntouched && isObject(theirs) ? readDraft(theirs) : draft;
  Object.assign(
    draft,
    { wanted: undefined },
    withRoles(table, (id) => became.get(id))
  );
  keepDraft();
}

const lostFrom = (list: unknown, read: readonly unknown[]): number =>
  Array.isArray(list) ? list.length - read.length : 0;

export async function importPeople(contents: Contents): Promise<string[]> {
  const setUps = isObject(contents.settings) ? contents.settings : {};
  const [theirPeople, theirRoles] = [readRoster(contents.roster), readEachRole(setUps.ownRoles)];
  const games = await pastGames();

  let people = join([], [], []);
  await roster.change((ours) => (people = join(ours, theirPeople, games)).roster);
  reseat(people);
  keepDraft();

  let roles = joinedRoles([], []);
  if (theirRoles.length > 0)
    await storedRoles.change((ours) => (roles = joinedRoles(ours, theirRoles)).roles);
  importDraft(setUps.draft, roles.became);
  const favourites = await importFavourites(setUps.favourites, roles.became);

  const lost = lostFrom(contents.roster, theirPeople) + favourites.unreadable;
  return [
    people.added > 0 ? t('import.peopleAdded', { added: people.added }) : t('import.noPeople'),
    ...nameChangesText(people),
    ...counting('import.favouritesAdded', { added: favourites.added }),
    ...naming('import.favouritesClash', favourites.clashing),
    ...counting('import.favouritesCut', { shortened: favourites.shortened }),
    ...counting('import.entriesLost', { lost }),
    ...counting('own.imported', { added: roles.added }),
    ...naming('import.rolesUpdated', roles.updated),
    ...naming('import.rolesKept', roles.kept),
    ...naming('import.rolesRelabelled', roles.relabelled),
    ...naming('own.leftOut', roles.leftOut),
    ...counting('own.lost', { lost: lostFrom(setUps.ownRoles, theirRoles) })
  ];
}
