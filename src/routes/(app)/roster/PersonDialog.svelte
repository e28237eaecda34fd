<script lang="ts">
  import { untrack } from 'svelte';
  import type { Club } from '$lib/club/club.svelte';
  import { asking } from '$lib/platform/question.svelte';
  import { roster } from '$lib/club/roster';
  import { respellTable } from '$lib/club/seatChange';
  import { keepDraft } from '$lib/setup/draft.svelte';
  import { reseatPlayer, unseatPlayer } from '$lib/setup/seating';
  import { t } from '$lib/messages/index.svelte';
  import { isNamed, seatNumberIn, tidyName } from '$lib/record/names';
  import { NAME_FIELD } from '$lib/ui/controls/nameField';
  import {
    including,
    merged,
    personNamed,
    regulars,
    renamed,
    withoutPerson,
    type Person,
    type Roster
  } from '$lib/club/people/people';
  import Dialog from '$lib/ui/controls/Dialog.svelte';
  import { personNameProblem } from '$lib/messages/text/words';
  import { satTogether, sortedByName } from '$lib/club/people/standings';

  let props: { person: Person; club: Club; onclose: () => void } = $props();
  // A write may finish after the dialog has closed, when the props are gone, so they are read once.
  const { person, club, onclose } = untrack(() => props);

  let name = $state(person.name);
  let twinId = $state('');
  let failed = $state(false);

  const others = $derived(
    sortedByName(
      [...club.people, ...club.strangers].filter(
        ({ id, name }) => id !== person.id && isNamed(name) && !seatNumberIn(name)
      ),
      ({ name }) => name
    )
  );
  const isRegular = $derived(regulars(club.people).some(({ id }) => id === person.id));
  const twin = $derived(others.find(({ id }) => id === twinId));
  const twoPeople = $derived(twin && satTogether(club.allGames, club.people, [person.id, twin.id]));
  const problem = $derived(
    personNameProblem(name) || (personNamed(others, name) ? t('roster.taken') : '')
  );

  /** Without `seatAs`, the person leaves the table being set up. */
  async function change(how: (people: Roster) => Roster, seatAs?: string): Promise<void> {
    // Somebody known only from past games needs an entry to be changed.
    const changed = await roster
      .change((people) => how(including(people, [person])))
      .catch(() => null);
    failed = !changed;
    if (!changed) return;
    if (seatAs) reseatPlayer(person.name, seatAs);
    else unseatPlayer(person.name);
    keepDraft();
    club.people = changed.items;
    onclose();
    await respellTable();
  }

  function rename(event: SubmitEvent): void {
    event.preventDefault();
    if (!problem) void change((people) => renamed(people, person.id, name), tidyName(name));
  }

  async function merge(kept: Person): Promise<void> {
    const text = t('roster.mergeText', { gone: person.name, kept: kept.name });
    if (await asking.ask({ title: t('roster.mergeTitle'), text, yes: t('roster.merge') }))
      await change((people) => merged(including(people, [kept]), person.id, kept.id), kept.name);
  }

  async function remove(): Promise<void> {
    const question = { title: t('roster.removeTitle'), text: t('roster.removeText') };
    if (await asking.ask({ ...question, yes: t('roster.remove') }))
      await change((people) => withoutPerson(people, person.id));
  }
</script>

<Dialog title={person.name} {onclose}>
  <form class="row" onsubmit={rename}>
    <label>
      <span class="eyebrow">{t('seat.rename')}</span>
      <input
        {...NAME_FIELD}
        aria-invalid={!!problem}
        aria-describedby="renaming"
        bind:value={name}
      />
    </label>
    <button class="button" disabled={!!problem}>{t('roster.rename')}</button>
  </form>
  <p id="renaming" class={problem ? 'warning' : 'hint'}>{problem || t('roster.renameHint')}</p>
  {#if others.length > 0}
    <div class="row">
      <label>
        <span class="eyebrow">{t('roster.sameAs')}</span>
        <select class="field" bind:value={twinId}>
          <option value="">{t('roster.choose')}</option>
          {#each others as other (other.id)}<option value={other.id}>{other.name}</option>{/each}
        </select>
      </label>
      <button class="button" disabled={!twin || twoPeople} onclick={() => twin && merge(twin)}>
        {t('roster.merge')}
      </button>
    </div>
    {#if twoPeople}<p class="warning" role="alert">{t('roster.twoPeople')}</p>{/if}
  {/if}
  {#if failed}<p class="warning" role="alert">{t('evening.notWritten')}</p>{/if}
  {#if isRegular}
    <button class="button quiet danger" onclick={remove}>{t('roster.remove')}</button>
  {/if}
</Dialog>

<style>
  .row {
    align-items: end;
  }
  label {
    flex: 1 1 12rem;
    min-width: 0;
  }
  .row .button {
    min-width: 7rem;
  }
  .danger {
    color: var(--warning);
  }
</style>
