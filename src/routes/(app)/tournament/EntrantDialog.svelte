<script lang="ts">
  import { resolve } from '$app/paths';
  import { t } from '$lib/messages/index.svelte';
  import { shownName } from '$lib/record/names';
  import { NAME_FIELD } from '$lib/ui/controls/nameField';
  import { entrantsNamed } from '$lib/setup/entrants';
  import { busyDuring, droppingOut, substituting } from '$lib/tournament/changes';
  import { slotsOf, type Entrant } from '$lib/tournament/tournament';
  import Dialog from '$lib/ui/controls/Dialog.svelte';
  import { slotText } from '$lib/messages/text/points';
  import Switch from '$lib/ui/controls/Switch.svelte';
  import { personNameProblem } from '$lib/messages/text/words';
  import { planAddress } from './address';
  import type { TabProps } from './tabProps';

  type Props = Omit<TabProps, 'after'> & { entrant: Entrant; onclose(): void };
  let { board, entrant, change, onclose }: Props = $props();
  const { tournament } = $derived(board);

  const listId = $props.id();
  const ahead = $derived(
    slotsOf(tournament).filter(
      ({ fixture }) => fixture.seats.includes(entrant.id) && !board.games.has(fixture.id)
    )
  );
  /** One game's id, or none for all that are left. */
  let only = $state('');
  const games = $derived(only ? [only] : ahead.map(({ fixture }) => fixture.id));
  const busy = $derived(busyDuring(tournament, games));
  let name = $state('');
  let problem = $state('');
  let writing = $state(false);

  async function substitute(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    problem = personNameProblem(name);
    if (problem) return;
    const [going, wanted, taken, write, close] = [entrant.id, games, busy, change, onclose];
    writing = true;
    const [coming] = await entrantsNamed([name], [...board.entrants.values()]);
    if (!coming || taken.has(coming.id)) problem = t('entrant.busy');
    else if (await write(substituting(going, coming, wanted))) close();
    else problem = t('evening.notWritten');
    writing = false;
  }
</script>

<Dialog title={shownName(entrant.name)} {onclose}>
  <Switch
    label={t('entrant.out')}
    checked={!!entrant.out}
    onchange={(out) => change(droppingOut(entrant.id, out))}
  />
  {#if ahead[0]}
    {#if entrant.out}
      <p class="hint">{t('entrant.outHint')}</p>
      <a class="button" href={resolve(planAddress(tournament.id, ahead[0].stage))}>
        {t('plan.again')}
      </a>
    {/if}
    <form class="stack" onsubmit={substitute} aria-busy={writing}>
      <h3>{t('entrant.substitute')}</h3>
      <label>
        <span class="hint">{t('entrant.games')}</span>
        <select class="field" bind:value={only}>
          <option value="">{t('entrant.allGames', { games: ahead.length })}</option>
          {#each ahead as slot (slot.fixture.id)}
            <option value={slot.fixture.id}>{slotText(tournament, slot)}</option>
          {/each}
        </select>
      </label>
      <label>
        <span class="hint">{t('entrant.who')}</span>
        <input {...NAME_FIELD} list={listId} aria-invalid={!!problem} bind:value={name} />
      </label>
      <datalist id={listId}>
        {#each [...board.entrants.values()].filter(({ id, out }) => !out && !busy.has(id)) as free (free.id)}
          <option value={free.name}></option>
        {/each}
      </datalist>
      {#if problem}<p class="warning" role="alert">{problem}</p>{/if}
      <button class="button main" disabled={writing}>{t('entrant.seat')}</button>
    </form>
  {:else}
    <p class="hint">{t('entrant.noGames')}</p>
  {/if}
</Dialog>

<style>
  form {
    padding-top: 0.75rem;
    border-top: 1px solid var(--line);
  }
</style>
