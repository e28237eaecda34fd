<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '$lib/messages/index.svelte';
  import type { TableView } from '$lib/views/table';
  import Sky from '../scenery/Sky.svelte';
  import { timeOf } from '../scenery/timeOfDay';
  import { phaseName } from '../../messages/text/words';

  interface Props {
    table: TableView | null;
    title?: string;
    tools: Snippet;
    children: Snippet;
  }
  let { table, title, tools, children }: Props = $props();

  const time = $derived(table ? timeOf(table) : 'evening');
</script>

<main class={['town', time]}>
  <Sky {time} />
  <header class="row">
    <h1>{table ? phaseName(table) : (title ?? t('town.title'))}</h1>
    {#if table}
      {const alive = $derived(table.seats.filter(({ dead }) => !dead).length)}
      <p>{t('bar.alive', { alive, players: table.seats.length })}</p>
    {/if}
    <div class="row">{@render tools()}</div>
  </header>
  {@render children()}
</main>

<style>
  /* Everything is measured in rem, so the whole table grows with the screen. */
  :global(html:has(.town)) {
    font-size: max(100%, min(1.4vw, 2.1vh));
  }
  main {
    display: flex;
    flex-direction: column;
    height: calc(100dvh - var(--notice, 0px));
    background: var(--ink);
    isolation: isolate;
  }
  header {
    flex: none;
    gap: 0 1.5rem;
    justify-content: end;
    min-height: 3rem;
    padding: max(0.25rem, env(safe-area-inset-top)) 0.5rem 0 1rem;
  }
  h1 {
    flex: 1 0 auto;
    max-width: 100%;
  }
</style>
