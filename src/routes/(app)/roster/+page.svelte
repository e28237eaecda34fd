<script lang="ts">
  import { resolve } from '$app/paths';
  import { Club } from '$lib/club/club.svelte';
  import { draft, keepDraft } from '$lib/setup/draft.svelte';
  import { isNumberedSeat, roster, withNames } from '$lib/club/roster';
  import { dropEmptySeats, seatPlayer } from '$lib/setup/seating';
  import { t } from '$lib/messages/index.svelte';
  import { nameKey, nameProblems, tidyName } from '$lib/record/names';
  import { personNamed, type Person } from '$lib/record/people';
  import ClubState from '$lib/ui/ClubState.svelte';
  import Page from '$lib/ui/Page.svelte';
  import { nameProblemText } from '$lib/ui/words';
  import { byName, strangersIn } from '$lib/views/standings';
  import PersonDialog from './PersonDialog.svelte';
  import Regular from './Regular.svelte';

  const club = new Club();
  let typed = $state('');
  let trouble = $state('');
  let editing: Person | null = $state.raw(null);

  const found = $derived(
    club.people.filter(({ name }) => nameKey(name).includes(nameKey(typed))).sort(byName)
  );
  const strangers = $derived(
    strangersIn(club.allGames, club.people).filter(
      (name) => !isNumberedSeat(name) && !nameProblems([name])[0]
    )
  );

  $effect(keepDraft);

  async function remember(names: readonly string[]): Promise<boolean> {
    const changed = await roster.change((people) => withNames(people, names)).catch(() => null);
    if (changed) club.people = changed.items;
    trouble = changed ? '' : t('evening.notWritten');
    return changed !== null;
  }

  async function add(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const name = tidyName(typed);
    const [problem] = nameProblems([name]);
    if (problem) return void (trouble = nameProblemText(problem));
    if (!(await remember([name]))) return;
    seatPlayer(personNamed(club.people, name)?.name ?? name);
    if (tidyName(typed) === name) typed = '';
  }
</script>

<Page title={t('roster.title')} back="/setup/" wide>
  <ClubState {club} unreadable={t('roster.unreadable')}>
    <form class="row" onsubmit={add}>
      <input
        class="field"
        dir="auto"
        autocomplete="off"
        autocapitalize="words"
        placeholder={t('roster.newName')}
        aria-label={t('roster.newName')}
        aria-describedby="trouble"
        bind:value={typed}
        oninput={() => (trouble = '')}
      />
      <button class="button">{t('roster.add')}</button>
      {#if strangers.length > 0}
        <button class="button" type="button" onclick={() => remember(strangers)}>
          {t('roster.fromHistory', { count: strangers.length })}
        </button>
      {/if}
    </form>
    <p id="trouble" class={trouble ? 'warning' : 'hint'} role="status">
      {trouble || t(club.people.length > 0 ? 'roster.hint' : 'roster.empty')}
    </p>
    <ul>
      {#each found as person (person.id)}
        <Regular {person} onedit={() => (editing = person)} />
      {/each}
    </ul>
    <footer class="row spread">
      <p role="status">{t('roster.tonight', { count: draft.names.filter(nameKey).length })}</p>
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
    background: #030306;
  }
  .main {
    flex: 0 1 min(26rem, 50%);
    min-width: min-content;
  }
  :global(html:has(#trouble)) {
    scroll-padding-bottom: 7rem;
  }
</style>
