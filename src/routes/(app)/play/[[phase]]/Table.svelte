<script lang="ts">
  import { unsaved } from '$lib/storage/unsaved.svelte';
  import type { Seat } from '$lib/engine/game';
  import Ring from '$lib/ui/Ring.svelte';
  import SeatTile from '$lib/ui/SeatTile.svelte';
  import Village from '$lib/ui/Village.svelte';
  import { caption } from '$lib/ui/words';
  import { hostView } from '$lib/views/host';
  import Bar from './Bar.svelte';
  import { getBoard } from './board.svelte';
  import Scene from './Scene.svelte';

  let { notice }: { notice: string } = $props();

  const board = getBoard();

  const table = $derived(board.table);
  const night = $derived(table.phase === 'night');
  const host = $derived(
    !board.byTablet && board.is('secrets') && table.phase !== 'end'
      ? hostView(board.snapshot)
      : null
  );
  const picker = $derived(board.picker?.() ?? null);

  const last: Record<string, { json: string; value: unknown }> = {};

  /** Views are made anew at each move. Keeping an equal one saves drawing 30 seats for a change to one. */
  function unchanged<T>(key: string, value: T): T {
    const json = JSON.stringify([value]);
    if (last[key]?.json !== json) last[key] = { json, value };
    return last[key]?.value as T;
  }

  function onTap(seat: Seat): (() => void) | undefined {
    if (picker?.targets.includes(seat))
      return () => (picker?.pick ? picker.pick(seat) : board.answer({ type: 'play.tap', seat }));
    const busy = picker && !table.seats[seat - 1]?.dead;
    return busy || (board.byTablet && night) ? undefined : () => (board.dialog = { seat });
  }
</script>

<Village time={night ? 'night' : table.phase === 'day' ? 'day' : 'evening'} backdrop />
<div class={['table', { night }]}>
  <Bar {notice} />
  <main>
    <Ring count={table.seats.length} reserved={unsaved.games.length > 0 ? 7 : 3.5}>
      {#key board.key}<Scene />{/key}
      {#snippet tile(seat)}
        {const view = $derived(unchanged(`view ${seat}`, table.seats[seat - 1]))}
        {const secrets = $derived(unchanged(`secrets ${seat}`, host?.seats[seat - 1]))}
        {#if view}
          <SeatTile
            {view}
            {secrets}
            lit={table.floor === seat || host?.awake.includes(seat)}
            winner={table.result?.winners.includes(seat)}
            picked={picker && !view.dead ? picker.picked.includes(seat) : undefined}
            ribbon={picker?.ribbons && picker.picked[1] === seat ? 'blue' : 'red'}
            twoWay={board.byTablet && night && table.prompt !== 'whisper'}
            onclick={onTap(seat)}
          />
        {/if}
      {/snippet}
    </Ring>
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
  }
  main {
    flex: 1;
  }
</style>
