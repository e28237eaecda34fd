<script lang="ts">
  import { unsaved } from '$lib/live/unsaved.svelte';
  import type { Seat } from '$lib/rules/game';
  import Ring from '$lib/ui/Ring.svelte';
  import SeatTile from '$lib/ui/SeatTile.svelte';
  import Village from '$lib/ui/Village.svelte';
  import { caption } from '$lib/ui/words';
  import { hostView } from '$lib/views/host';
  import Bar from './Bar.svelte';
  import { getBoard } from './board.svelte';
  import Scene from './Scene.svelte';

  const board = getBoard();
  const { game } = board;

  const table = $derived(game.table);
  const night = $derived(table.phase === 'night');
  const host = $derived(
    !game.byTablet && game.secretsShown && table.phase !== 'end' ? hostView(game.snapshot) : null
  );
  const picker = $derived(board.picker?.() ?? null);

  function onTap(seat: Seat): (() => void) | undefined {
    if (picker?.targets.includes(seat)) return () => picker?.pick(seat);
    const busy = picker && !table.seats[seat - 1]?.death;
    return busy || (game.byTablet && night) ? undefined : () => (board.dialog = { seat });
  }
</script>

<Village
  time={night || table.scene === 'village' ? 'night' : table.phase === 'day' ? 'day' : 'evening'}
  backdrop
/>
<div class={['table', { night }]}>
  <Bar />
  <main>
    <Ring count={table.seats.length} reserved={unsaved.games.length > 0 ? 7 : 3.5}>
      {#key game.key}<Scene />{/key}
      {#snippet tile(seat)}
        {const view = $derived(table.seats[seat - 1])}
        {#if view}
          <SeatTile
            {view}
            secrets={host?.seats[seat - 1]}
            lit={table.floor === seat || host?.awake.includes(seat)}
            winner={table.result?.winners.includes(seat)}
            picked={picker && !view.death ? picker.picked.includes(seat) : undefined}
            ribbon={picker?.ribbons && picker.picked[1] === seat ? 'blue' : 'red'}
            twoWay={game.byTablet && night && table.scene !== 'lovers'}
            onclick={onTap(seat)}
          />
        {/if}
      {/snippet}
    </Ring>
    <!-- A screen reader is told what the table is told, and nothing else. -->
    <p class="unseen" aria-live="polite">
      {table.lines.map((line) => caption(line, table.seats)).join(' ')}
    </p>
    <p class="notice" role="status">
      {game.narrator.notice ? caption(game.narrator.notice, table.seats) : ''}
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
  .notice:not(:empty) {
    position: fixed;
    top: 0.35rem;
    left: 50%;
    width: max-content;
    max-width: 90vw;
    padding: 0.55rem 1.25rem;
    border: 1px solid var(--gold);
    border-radius: var(--radius);
    background: var(--panel);
    font-weight: 600;
    translate: -50%;
    pointer-events: none;
  }
</style>
