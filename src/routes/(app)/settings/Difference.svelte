<script lang="ts">
  import type { Roster } from '$lib/club/people/people';
  import { t } from '$lib/messages/index.svelte';
  import type { GameRecord } from '$lib/record/record';
  import { differencesOf, isOver } from './differences';

  let { here, there, people }: { here: GameRecord; there: GameRecord; people: Roster } = $props();
  const rows = $derived(differencesOf(here, there, people));
</script>

{#if rows.length > 0}
  <table>
    <thead>
      <tr>
        <td></td><th scope="col">{t('arrival.here')}</th><th scope="col">{t('arrival.there')}</th>
      </tr>
    </thead>
    <tbody>
      {#each rows as [what, value, other] (what)}
        <tr><th scope="row">{what}</th><td>{value}</td><td>{other}</td></tr>
      {/each}
    </tbody>
  </table>
{/if}
{#if !isOver(here) || !isOver(there)}<p class="hint">{t('difference.secret')}</p>{/if}

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    font-size: 0.9rem;
  }
  th,
  td {
    padding: 0.2rem 0.5rem 0.2rem 0;
    border-bottom: 1px solid var(--line);
    text-align: start;
  }
  th {
    overflow-wrap: normal;
  }
</style>
