<script lang="ts">
  import type { Seat } from '$lib/engine/game';
  import { turningTimes } from '$lib/ui/finale';
  import Ring from '$lib/ui/Ring.svelte';
  import SeatTile from '$lib/ui/SeatTile.svelte';
  import TwoWaySeat from '$lib/ui/TwoWaySeat.svelte';
  import { hostView } from '$lib/views/host';

  import { getBoard } from './board.svelte';
  import Scene from './Scene.svelte';
  import TableFrame from './TableFrame.svelte';

  let { notice }: { notice: string } = $props();

  const board = getBoard();

  const table = $derived(board.table);
  const night = $derived(table.phase === 'night');
  const twoWay = $derived(board.byTablet && night && table.prompt !== 'whisper');
  const host = $derived(
    !board.byTablet && board.is('secrets') && table.phase !== 'end'
      ? hostView(board.snapshot, board.live.position.passed)
      : null
  );
  const picker = $derived(board.picker?.() ?? null);

  const turning = $derived(turningTimes(table));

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
    return busy || (board.byTablet && night) ? undefined : () => board.openSeat(seat);
  }
</script>

<TableFrame {notice}>
  <Ring
    count={table.seats.length}
    form={twoWay ? 'twoWay' : 'token'}
    named={table.seats.map(({ named }) => named)}
  >
    {#key board.key}<Scene />{/key}
    {#snippet tile(seat)}
      {const view = $derived(unchanged(`view ${seat}`, table.seats[seat - 1]))}
      {const secrets = $derived(unchanged(`secrets ${seat}`, host?.seats[seat - 1]))}
      {const picked = $derived(picker && !view?.dead ? picker.picked.includes(seat) : undefined)}
      {const ribbon = $derived(picker?.ribbons && picker.picked[1] === seat ? 'blue' : 'red')}
      {#if view && twoWay}
        <TwoWaySeat {view} {picked} {ribbon} onclick={onTap(seat)} />
      {:else if view}
        <SeatTile
          {view}
          {secrets}
          {picked}
          {ribbon}
          lit={table.floor === seat || host?.awake.includes(seat)}
          winner={table.result?.winners.includes(seat)}
          turnsAfter={turning[seat - 1]}
          onclick={onTap(seat)}
        />
      {/if}
    {/snippet}
  </Ring>
</TableFrame>
