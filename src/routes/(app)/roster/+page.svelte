<script lang="ts">
  import { resolve } from '$app/paths';
  import { Club } from '$lib/club/club.svelte';
  import { draft, keepDraft } from '$lib/setup/draft.svelte';
  import { roster } from '$lib/club/roster';
  import { randomId } from '$lib/platform/chance';
  import { dropEmptySeats, seatPlayer } from '$lib/setup/seating';
  import { t } from '$lib/messages/index.svelte';
  import { isNamed, nameKey, tidyName } from '$lib/record/names';
  import { NAME_FIELD } from '$lib/ui/nameField';
  import {
    enrolled,
    including,
    newPerson,
    personNamed,
    regulars,
    type Person,
    type Roster
  } from '$lib/record/people';
  import ClubState from '$lib/ui/ClubState.svelte';
  import Page from '$lib/ui/Page.svelte';
  import { personNameProblem } from '$lib/ui/words';
  import { sortedByName } from '$lib/views/standings';
  import PersonDialog from './PersonDialog.svelte';
  import Regular from './Regular.svelte';

  const PAGE = 120;

  const club = new Club();
  let typed = $state('');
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

  async function add(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const name = tidyName(typed);
    trouble = personNameProblem(name);
    const enrol = (people: Roster): Roster =>
      enrolled(people, [personNamed(people, name) ?? newPerson(randomId(), name)]);
    if (trouble || !(await change(enrol))) return;
    seatPlayer(personNamed(club.people, name)?.name ?? name);
    if (tidyName(typed) === name) typed = '';
  }
</script>

<Page title={t('roster.title')} back="/setup/" wide>
  <ClubState {club} unreadable={t('roster.unreadable')}>
    <form class="row" onsubmit={add}>
      <input
        {...NAME_FIELD}
        placeholder={t('roster.newName')}
        aria-label={t('roster.newName')}
        aria-describedby="trouble"
        bind:value={typed}
        oninput={() => (trouble = '')}
      />
      <button class="button">{t('roster.add')}</button>
      {#if strangers.length > 0}
        <button
          class="button"
          type="button"
          onclick={() => change((people) => including(people, strangers))}
        >
          {t('roster.fromHistory', { count: strangers.length })}
        </button>
      {/if}
    </form>
    <p id="trouble" class={trouble ? 'warning' : 'hint'} role="status">
      {trouble || t(listed.length > 0 ? 'roster.hint' : 'roster.empty')}
    </p>
    <ul>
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
  </ClubState>
</Page>

{#if editing}<PersonDialog person={editing} {club} onclose={() => (editing = null)} />{/if}

<style>
  input {
    flex: 1 1 12rem;
    max-width: 26rem;
  }
  input::placeholder {
    color: var(--muted);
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
