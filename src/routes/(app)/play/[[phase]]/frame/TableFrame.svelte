<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '$lib/messages/index.svelte';
  import Sky from '$lib/ui/scenery/Sky.svelte';
  import { timeOf } from '$lib/ui/scenery/timeOfDay';
  import { caption } from '$lib/messages/text/words';
  import Bar from './Bar.svelte';
  import { getBoard } from '$lib/play/board.svelte';

  /** The sky, the top bar and the notebook that surround every table. */
  let { notice, children }: { notice: string; children: Snippet } = $props();

  const board = getBoard();
  const table = $derived(board.table);
  const time = $derived(timeOf(table));
  const isOpen = $derived(!!board.notebook && !board.isDark);

  $effect(() => {
    if (board.isDark) board.notebook = null;
  });
</script>

<div class="table {time}">
  <Sky {time} />
  <Bar {notice} />
  <div class={['desk', { shared: isOpen }]}>
    <main>
      {@render children()}
      <!-- A screen reader is told what the table is told, and nothing else. -->
      <p class="unseen" aria-live="polite">
        {table.lines.map((line) => caption(line, table.seats)).join(' ')}
      </p>
    </main>
    {#if isOpen}
      {#await import('../notebook/Notebook.svelte') then { default: Notebook }}
        <Notebook />
      {:catch}
        <p class="panel warning" role="alert">{t('notebook.unloaded')}</p>
      {/await}
    {/if}
  </div>
</div>

<style>
  .table,
  .desk,
  main {
    display: flex;
    flex-direction: column;
    min-height: 0;
  }
  .table {
    height: calc(100dvh - var(--notice, 0px));
    background: var(--ink);
    isolation: isolate;
  }
  /* A hand held on the screen pauses the night, and must select no words. */
  .night main {
    -webkit-user-select: none;
    user-select: none;
    -webkit-touch-callout: none;
  }
  .desk,
  main {
    flex: 1;
    min-width: 0;
  }
  /* The notebook takes its room from the ring, so that it covers neither a seat nor the main button. */
  .shared main {
    contain: layout;
  }
  .shared :global(.grid .scenery) {
    display: none;
  }
  @media (orientation: landscape) {
    .desk {
      flex-direction: row;
    }
  }
</style>
