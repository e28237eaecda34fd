<script lang="ts">
  import { SPANS, type Club } from '$lib/club/club.svelte';
  import { t } from '$lib/messages/index.svelte';
  import { date } from '$lib/messages/phrases';
  import { beforeFirstEvening, eveningBegan } from '$lib/club/people/standings';
  import Segments from './Segments.svelte';

  let { club }: { club: Club } = $props();
</script>

<div class="span">
  <Segments
    legend={t('history.show')}
    values={SPANS}
    label={(span) => t(`history.span.${span}`)}
    bind:value={() => club.span, (span) => (club.span = span)}
  />
</div>
{#if club.span === 'dates'}
  {const { from, to } = $derived(club.dates)}
  {const early = $derived(beforeFirstEvening(club.allGames, club.dates))}
  <div class="row dates">
    {#each ['from', 'to'] as const as end (end)}
      <label>
        <span class="hint">{t(`history.dates.${end}`)}</span>
        <input
          class="field"
          type="date"
          max="9999-12-31"
          value={club.dates[end]}
          onchange={({ currentTarget }) =>
            (club.dates = { ...club.dates, [end]: currentTarget.value })}
        />
      </label>
    {/each}
    {#if from && to && from > to}<p class="warning" role="alert">
        {t('history.dates.backwards')}
      </p>
    {:else if early[0]}
      {const evening = $derived(new Date(eveningBegan(Date.parse(early[0].startedAt))))}
      <p class="hint" role="status">
        {t('history.dates.early', {
          games: early.length,
          day: date(early[0].startedAt),
          evening: date(evening.toISOString())
        })}
      </p>
    {/if}
  </div>
{/if}

<style>
  .dates {
    flex: 0 1 100%;
    order: 1;
  }
  p {
    flex: 1 1 100%;
  }
  label {
    flex: 0 1 12rem;
    max-width: calc(50% - 0.25rem);
    color-scheme: dark;
  }
  .span {
    flex: 0 1 30rem;
  }
</style>
