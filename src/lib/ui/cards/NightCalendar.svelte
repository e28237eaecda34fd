<script lang="ts">
  import { t } from '$lib/messages/index.svelte';
  import type { Deck } from '$lib/engine/deck';
  import type { Options } from '$lib/engine/options';
  import type { RuleSet } from '$lib/engine/ruleSet';
  import { openingCalendar } from '$lib/views/book';
  import { roleName } from '../../messages/text/words';
  import Emblem from './Emblem.svelte';

  let { rules, options, deck }: { rules: RuleSet; options: Options; deck: Deck } = $props();

  /** Every pattern of waking repeats within this many nights. */
  const NIGHTS = 6;
</script>

<div class="calendar" style:--nights={NIGHTS}>
  <table>
    <thead>
      <tr>
        <th scope="col">{t('calendar.title')}</th>
        {#each { length: NIGHTS }, index (index)}
          <th scope="col">
            <span class="night-name" aria-hidden="true">
              {t('recap.night', { round: index + 1 })}
            </span>
            <span class="night-number" aria-hidden="true">{index + 1}</span>
            <span class="unseen">{t('phase.night', { round: index + 1 })}</span>
          </th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each openingCalendar(rules, options, deck, NIGHTS) as { role, wakes }, order (role.id)}
        <tr>
          <th scope="row">{order + 1}. {roleName(role)}</th>
          {#each wakes as called, index (index)}
            <td>
              {#if typeof called === 'number'}<b>{called}.</b>{:else if called}<Emblem
                  of={role.emblem}
                /><span class="unseen">
                  {roleName(role)}
                </span>{/if}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  .calendar {
    container-type: inline-size;
    width: 100%;
  }
  table {
    width: 100%;
    border-collapse: collapse;
  }
  th,
  td {
    position: relative;
    padding: var(--row, 0.3em) 0.1em;
    border-bottom: 1px solid var(--line);
    text-align: center;
  }
  th:first-child {
    text-align: start;
  }

  thead {
    color: var(--muted);
    font-size: 0.85em;
  }
  td {
    color: var(--gold);
    line-height: 0;
  }
  .night-name {
    white-space: nowrap;
  }
  .night-number {
    display: none;
  }

  /* With no room beside the nights, a role's name stands above them. */
  @container (width < 18em) {
    tr {
      display: grid;
      grid-template-columns: repeat(var(--nights), minmax(0, 1fr));
    }
    th:first-child {
      grid-column: 1 / -1;
      padding-bottom: 0;
      border: 0;
    }
    td {
      padding-inline: 0;
    }
    td :global(svg) {
      max-width: 100%;
    }
    .night-name {
      display: none;
    }
    .night-number {
      display: inline;
    }
  }
</style>
