<script lang="ts">
  import { beforeNavigate } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { Club } from '$lib/club/club.svelte';
  import { draft, keepDraft, MAX_SEATS } from '$lib/setup/draft.svelte';
  import { roster } from '$lib/club/roster';
  import { randomId } from '$lib/platform/chance';
  import { isList } from '$lib/setup/paste';
  import { dropEmptySeats, isTaken, seatPlayer } from '$lib/setup/seating';
  import { t } from '$lib/messages/index.svelte';
  import { isNamed, nameKey, tidyName } from '$lib/record/names';
  import {
    enrolled,
    including,
    newPerson,
    personNamed,
    regulars,
    type Person,
    type Roster
  } from '$lib/club/people/people';
  import WhenLoaded from '$lib/ui/pages/WhenLoaded.svelte';
  import Page from '$lib/ui/pages/Page.svelte';
  import { personNameProblem } from '$lib/messages/text/words';
  import { sortedByName } from '$lib/club/people/standings';
  import NameEntry from '../setup/players/NameEntry.svelte';
  import PersonDialog from './PersonDialog.svelte';
  import Regular from './Regular.svelte';

  const PAGE = 120;

  const club = new Club();
  let entry: ReturnType<typeof NameEntry> | undefined = $state();
  let typed = $state('');
  /** The field's text when someone on the list was last tapped. That text was a search, not a new name. */
  let searched = '';
  let shown = $state(PAGE);
  let trouble = $state('');
  let editing: Person | null = $state.raw(null);

  const listed = $derived(
    sortedByName(regulars(club.people), ({ name }) => name).map((person) => ({
      person,
      keys: [person.name, ...person.formerNames].map(nameKey)
    }))
  );
  const sought = $derived(nameKey(typed));
  const found = $derived(listed.filter(({ keys }) => keys.some((key) => key.includes(sought))));
  const strangers = $derived.by(() => {
    const taken = new Set(club.people.map(({ name }) => nameKey(name)));
    return club.strangers.filter(({ name }) => isNamed(name) && !taken.has(nameKey(name)));
  });

  $effect(keepDraft);

  async function change(how: (people: Roster) => Roster): Promise<boolean> {
    const changed = await roster.change(how).catch(() => null);
    if (changed) club.people = changed.items;
    trouble = changed ? '' : t('evening.notWritten');
    return changed !== null;
  }

  async function add(names: string[]): Promise<void> {
    const personFor = (people: Roster, name: string): Person =>
      personNamed(people, name) ?? newPerson(randomId(), name);
    // The seats do not wait for the roster to be written, as the page may be left at once.
    for (const name of names) seatPlayer(personFor(club.people, name).name);
    await change((people) =>
      enrolled(
        people,
        names.filter(isTaken).map((name) => personFor(people, name))
      )
    );
  }

  // A name that is left in the field gets a seat. It may be half a search, so it joins the roster only if it is dealt in.
  beforeNavigate(({ cancel, willUnload }) => {
    if (willUnload || !isNamed(typed) || typed === searched) return;
    if (isList(typed)) return (cancel(), entry?.paste(typed));
    seatPlayer(tidyName(typed));
    keepDraft();
  });
</script>

<Page title={t('roster.title')} back="/setup/" wide>
  <WhenLoaded loader={club} unreadable={t('roster.unreadable')}>
    <div class="row adding">
      <NameEntry
        bind:this={entry}
        bind:typed
        label={t('roster.newName')}
        people={club.people}
        playing={draft.names.filter(isTaken)}
        most={MAX_SEATS}
        objection={personNameProblem}
        onadd={add}
      />
      {#if strangers.length > 0}
        <button class="button" onclick={() => change((people) => including(people, strangers))}>
          {t('roster.fromHistory', { count: strangers.length })}
        </button>
      {/if}
    </div>
    <p id="trouble" class={trouble ? 'warning' : 'hint'} role="status">
      {trouble || t(listed.length > 0 ? 'roster.hint' : 'roster.empty')}
    </p>
    <ul onclickcapture={() => (searched = typed)}>
      {#each found.slice(0, shown) as { person } (person.id)}
        <Regular {person} onedit={() => (editing = person)} />
      {/each}
    </ul>
    {#if found.length > shown}
      <button class="button" onclick={() => (shown += PAGE)}>{t('evening.more')}</button>
    {/if}
    <footer class="row spread">
      <p role="status">{t('roster.tonight', { count: draft.names.filter(isNamed).length })}</p>
      <a class="button main" href={resolve('/setup/')} onclick={dropEmptySeats}>
        {t('roster.toTable')}
      </a>
    </footer>
  </WhenLoaded>
</Page>

{#if editing}<PersonDialog person={editing} {club} onclose={() => (editing = null)} />{/if}

<style>
  .adding {
    align-items: start;
  }
  .adding > :global(form) {
    flex: 1 1 14rem;
    max-width: 30rem;
  }
  ul {
    display: grid;
    flex: 1;
    grid-template-columns: repeat(auto-fill, minmax(min(19rem, 100%), 1fr));
    gap: 0.4rem;
    align-content: start;
    padding: 0;
  }
  footer {
    position: sticky;
    bottom: 0;
    margin-bottom: -0.5rem;
    padding-block: 0.5rem;
    border-radius: var(--radius);
    background: var(--ink);
  }
  .main {
    flex: 0 1 min(26rem, 50%);
    min-width: min-content;
  }
  :global(html:has(#trouble)) {
    scroll-padding-bottom: 7rem;
  }
</style>
