<script lang="ts">
  import type { Snippet } from 'svelte';
  import Sky from '$lib/ui/Sky.svelte';
  import { timeOf } from '$lib/ui/timeOfDay';
  import { caption } from '$lib/ui/words';
  import Bar from './Bar.svelte';
  import { getBoard } from './board.svelte';

  /** What stands round any table's ring. */
  let { notice, children }: { notice: string; children: Snippet } = $props();

  const board = getBoard();
  const table = $derived(board.table);
  const time = $derived(timeOf(table));
</script>

<div class="table {time}">
  <Sky {time} />
  <Bar {notice} />
  <main>
    {@render children()}
    <!-- A screen reader is told what the table is told, and nothing else. -->
    <p class="unseen" aria-live="polite">
      {table.lines.map((line) => caption(line, table.seats)).join(' ')}
    </p>
  </main>
</div>

<style>
  .table,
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
  main {
    flex: 1;
  }
</style>
